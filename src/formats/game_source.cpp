#include "formats/game_source.hpp"

#include "formats/errors.hpp"
#include "formats/files.hpp"

namespace fruitdrop {

Game read_game(std::string_view bytes, const Overrides& overrides) {
    check_file_size(bytes.size());
    return read_game_file(read_lines(bytes), overrides);
}

Game load_game(const std::string& source, const Overrides& overrides) {
    if (source == "-")
        return naming(tr("standard input"), [&] { return read_game(read_stream(stdin), overrides); });
    return naming(source, [&] { return read_game(read_file(source), overrides); });
}

}  // namespace fruitdrop

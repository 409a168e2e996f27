#include "puzzles/slide/board_file.hpp"

namespace fruitdrop::slide {

void for_each_board(std::FILE* stream, Blank blank, const std::function<void(const Position&)>& visit) {
    bool any = false;
    for_each_line(stream, [&](const Line& line) {
        const std::string_view text = without_comment(line.text);
        if (text.empty()) return;
        visit(on_line(line.number, [&] { return read_board(text, blank); }));
        any = true;
    });
    if (!any) throw InputError(tr("there is no grid"));
}

}  // namespace fruitdrop::slide

#include "base/join.hpp"
#include "fuzz/fuzz.hpp"
#include "shell/art/theme_file.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace fruitdrop;
    return fuzz::run({data, size}, read_theme_colors, [](const Theme& theme) {
        // The name is shown on the screen, so it must be short, valid text with no control character.
        fuzz::require(cut_short(theme.name, 41) == theme.name);

        // The colours must come back unchanged when they are written out in full and read again.
        std::vector<std::string> tiles;
        std::vector<std::string> juices;
        for (const KindLook& look : theme.looks) {
            tiles.push_back(fmt::format(R"("#{:06x}")", look.tile));
            juices.push_back(fmt::format(R"("#{:06x}")", look.juice));
        }
        const Theme again = read_theme_colors(
            fmt::format(R"({{"tiles": [{}], "juice": [{}]}})", join(tiles, ","), join(juices, ",")));
        for (Kind kind = 1; kind <= kMostKinds; ++kind) {
            fuzz::require(again.look(kind).tile == theme.look(kind).tile);
            fuzz::require(again.look(kind).juice == theme.look(kind).juice);
        }
    });
}

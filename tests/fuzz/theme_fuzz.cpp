#include "fuzz/fuzz.hpp"
#include "shell/art/theme_file.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace fruitdrop;
    return fuzz::run({data, size}, read_theme_colors, [](const Theme& theme) {
        // The name is shown on the screen, so it must be short, valid text with no control character.
        fuzz::require(cut_short(theme.name, 41) == theme.name);
    });
}

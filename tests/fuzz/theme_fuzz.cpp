#include "fuzz/fuzz.hpp"
#include "shell/art/theme_file.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace fruitdrop;
    return fuzz::run({data, size}, read_theme_colors, [](const Theme& theme) {
        for (const KindLook& look : theme.looks)
            fuzz::require(look.tile <= 0xffffff && look.juice <= 0xffffff);
    });
}

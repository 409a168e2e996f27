// A theme is a folder: theme.json, and 1.svg to 9.svg. docs/player/themes.md describes it.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "fruitdrop/core/board.hpp"

namespace fruitdrop {

/// How one kind of fruit looks. Colours are 0xRRGGBB.
struct KindLook {
    std::uint32_t tile = 0;
    std::uint32_t juice = 0;
    std::string svg;
};

struct Theme {
    /// The id is the name of the theme's folder, which the settings and --theme use.
    std::string id;
    std::string name;
    std::array<KindLook, kMostKinds> looks;

    [[nodiscard]] const KindLook& look(Kind kind) const { return looks.at(kind - 1U); }
};

/// Reads the name and the colours from the text of a theme.json.
Theme read_theme_colors(std::string_view json);

Theme read_theme(const std::filesystem::path& folder);

}  // namespace fruitdrop

// A theme is a folder: theme.json, and 1.svg to 9.svg. docs/player/themes.md describes it.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include "pieces/position.hpp"

namespace fruitdrop {

/// How one kind of fruit looks. Colours are 0xRRGGBB.
struct KindLook {
    std::uint32_t tile = 0;
    std::uint32_t juice = 0;
    std::string svg;
};

/// A rescued hedgehog walks off as this picture.
inline constexpr const char* kHappyHedgehog = "hedgehog-happy";

struct Theme {
    /// The id is the name of the theme's folder, which the settings and --theme use.
    std::string id;
    std::string name;
    std::array<KindLook, kMostKinds> looks;
    /// The SVG of each piece, by the name of its file. Those that a theme lacks are filled in from the first
    /// theme.
    std::map<std::string, std::string> pieces;
    /// Whether the theme is the player's own, and not one that comes with the game.
    bool is_own = false;

    [[nodiscard]] const KindLook& look(Kind kind) const { return looks.at(kind - 1U); }
};

/// Reads the name and the colours from the text of a theme.json.
Theme read_theme_colors(std::string_view json);

Theme read_theme(const std::filesystem::path& folder);

}  // namespace fruitdrop

// Game IDs and save files from Same Game in Simon Tatham's Portable Puzzle Collection.
#pragma once

#include <span>
#include <string_view>

#include "games/fruitdrop/rules/game_file.hpp"

namespace fruitdrop {

/// IDs that give only a seed count too, so that the reader can refuse them and say why.
bool looks_like_tatham_id(std::string_view written);
FruitGame read_tatham_id(std::string_view written, const Overrides& overrides = {});

bool looks_like_tatham_save(std::string_view first_line);
FruitGame read_tatham_save(std::span<const Line> lines, const Overrides& overrides = {});

}  // namespace fruitdrop

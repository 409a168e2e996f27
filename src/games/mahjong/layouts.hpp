// The layouts that come with the game. Each has 144 tiles.
#pragma once

#include <string>

#include "games/mahjong/layout.hpp"

namespace fruitdrop::mahjong {

std::vector<std::string> layout_names();

/// Returns a built-in layout. `name` must be one of layout_names().
Layout layout_named(std::string_view name);

}  // namespace fruitdrop::mahjong

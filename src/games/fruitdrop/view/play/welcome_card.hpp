// The card that a new player sees beside their first board.
#pragma once

#include "fruitdrop/core/rules.hpp"
#include "shell/art/tile_art.hpp"
#include "shell/screen/panel.hpp"

namespace fruitdrop {

/// Shows the move, and what a small group and a large one pay under `rules`.
Card welcome_card(const Rules& rules, const Theme& theme, TileArt& art);

}  // namespace fruitdrop

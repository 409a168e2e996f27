// The card that a new player sees beside their first board.
#pragma once

#include "fruitdrop/core/rules.hpp"
#include "shell/art/tile_art.hpp"

namespace fruitdrop {

/// Shows the move, and what a small group and a large one pay under `rules`.
void draw_welcome_card(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card, const Rules& rules,
                       const Theme& theme, TileArt& art);

}  // namespace fruitdrop

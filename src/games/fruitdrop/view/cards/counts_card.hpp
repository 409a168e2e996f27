#pragma once

#include "games/fruitdrop/rules/fruit_game.hpp"
#include "shell/art/tile_art.hpp"
#include "ui/viewport.hpp"

namespace fruitdrop {

/// How many of each kind are left, with a warning for a kind that is down to one.
void draw_counts_card(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card,
                      const BoardInPlay& game, const Theme& theme, TileArt& art);

}  // namespace fruitdrop

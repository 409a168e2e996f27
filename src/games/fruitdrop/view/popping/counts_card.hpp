#pragma once

#include "games/fruitdrop/rules/fruit_game.hpp"
#include "shell/art/tile_art.hpp"
#include "shell/screen/panel.hpp"

namespace fruitdrop {

/// How many of each kind are left, with a warning for a kind that is down to one.
Card counts_card(const BoardInPlay& game, const Theme& theme, TileArt& art);

}  // namespace fruitdrop

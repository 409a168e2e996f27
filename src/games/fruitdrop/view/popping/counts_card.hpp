#pragma once

#include "games/fruitdrop/rules/fruit_game.hpp"
#include "shell/art/tile_art.hpp"
#include "shell/screen/panel.hpp"

namespace fruitdrop {

/// Lists the kinds that the board began with, or that a refill may bring.
std::vector<Kind> kinds_in_play(const BoardInPlay& game);

/// Makes the card that counts the fruit left of each kind, and warns of a kind that is down to one.
Card counts_card(const BoardInPlay& game, const Theme& theme, TileArt& art);

}  // namespace fruitdrop

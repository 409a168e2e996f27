#pragma once

#include "games/fruitdrop/rules/fruit_game.hpp"
#include "shell/screen/game_entry.hpp"

namespace fruitdrop {

/// Puts the rules of the pieces that `game` starts with in the place of the last steps of `help`. Of more
/// than three, it keeps those that the Journey teaches last.
void add_piece_help(Help& help, AppContext& context, const FruitGame& game);

}  // namespace fruitdrop

// Lists of moves as text.
#pragma once

#include <string_view>

#include "base/cell_names.hpp"
#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop {

/// Whether `text` is a list of one or more cell names.
bool is_move_list(std::string_view text);

/// Plays each move of the list. An illegal one is an InputError that gives its number and name.
void play_moves(FruitGame& game, std::string_view list);

}  // namespace fruitdrop

// Lists of moves as text.
#pragma once

#include <string_view>

#include "base/cell_names.hpp"
#include "base/lines.hpp"
#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop {

/// Whether `text` is a list of one or more cell names.
bool is_move_list(std::string_view text);

/// Plays each move of the list. An illegal one is an InputError that gives its number and name.
void play_moves(FruitGame& game, std::string_view list);
/// Plays the moves on each line, and names the line of an illegal one.
void play_lines(FruitGame& game, std::span<const Line> lines);

}  // namespace fruitdrop

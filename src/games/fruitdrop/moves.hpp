// Cells named as on a chessboard, and lists of them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/fruitdrop/fruit_game.hpp"

namespace fruitdrop {

std::string cell_name(Cell cell);
std::vector<std::string> cell_names(std::span<const Cell> cells);
std::optional<Cell> find_cell(std::string_view name);

/// Whether `text` is a list of one or more cell names.
bool is_move_list(std::string_view text);

/// Plays each move of the list. An illegal one is an InputError that gives its number and name.
void play_moves(Game& game, std::string_view list);

}  // namespace fruitdrop

// Proposes goals for a board.
#pragma once

#include <stop_token>

#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop {

/// Returns three goals, easiest first, with moves that meet them all. The pieces on the board come first in
/// the choice. There are no goals if the search finds no three that go together.
LevelInfo suggest_goals(const FruitGame& board, const std::stop_token& stop);

}  // namespace fruitdrop

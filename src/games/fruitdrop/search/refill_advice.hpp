// Advice for the refill styles, which uses only what the player can see: the board and the next column.
#pragma once

#include "games/fruitdrop/search/goal_state.hpp"
#include "solver/solver.hpp"

namespace fruitdrop {

/// Chooses the next move for the score. The position must have a move.
solver::Solution refill_advice(const FruitRules& rules, const FruitPosition& position,
                               const solver::Options& options);

/// Chooses a move toward the open goals if the visible fruit can meet them, and otherwise for the score.
Cell refill_advice(const GoalState& state, const solver::Options& options);

}  // namespace fruitdrop

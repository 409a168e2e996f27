// Advice for the refill styles, which rests on the board and the one column on show, and on nothing hidden.
#pragma once

#include <span>

#include "games/fruitdrop/rules/fruit_game.hpp"
#include "solver/solver.hpp"

namespace fruitdrop {

/// The next move for the score. The position has one.
solver::Solution refill_advice(const FruitRules& rules, const Position& position,
                               const solver::Options& options);

/// A move toward the open goals, if the fruit on the board can meet them, and otherwise one for the score.
Cell refill_advice(const FruitGame& game, std::span<const Goal> goals, const solver::Options& options);

}  // namespace fruitdrop

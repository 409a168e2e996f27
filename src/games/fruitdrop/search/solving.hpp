// The search for a high score or an empty board, on any position. The solver takes a plain one. Its bitboards
// have no place for pieces, so a position with pieces gets a beam search over the ordinary rules.
#pragma once

#include "games/fruitdrop/rules/fruit_game.hpp"
#include "solver/solver.hpp"

namespace fruitdrop {

/// Each of these keeps the promises of the solver's function of the same name.
solver::Solution solve(const FruitRules& rules, const FruitPosition& position,
                       const solver::Options& options);
std::optional<solver::Solution> solve_exactly(const FruitRules& rules, const FruitPosition& position,
                                              const solver::Options& options);

}  // namespace fruitdrop

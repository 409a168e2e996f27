// Looks for moves that meet a game's goals. docs/developer/solver.md tells how.
#pragma once

#include "games/fruitdrop/search/evaluation.hpp"
#include "games/fruitdrop/search/goal_state.hpp"

namespace fruitdrop {

/// Searches until `wanted` of the goals are met, counting those that are met already, or the budget in
/// `options` is spent. The line ends as its last goal is met; if too few are, it is the one that came
/// nearest. The answer is exact if it meets as many as were wanted, or if no line can. In a refill style the
/// search sees the columns to come.
Evaluation search_goals(const GoalState& start, int wanted, const solver::Options& options);

/// Finds the line that meets the most goals, by asking for `most` of them and then for one fewer each time.
Evaluation evaluate_goals(const GoalState& start, int most, std::int64_t nodes, const std::stop_token& stop);

}  // namespace fruitdrop

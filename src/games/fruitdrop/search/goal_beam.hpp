// One pass of the search for goals. It uses the plain core, since the solver's boards know only of points.
#pragma once

#include <functional>

#include "games/fruitdrop/search/goal_state.hpp"

namespace fruitdrop {

/// Rates a position for the beam, which keeps those with the highest ratings.
using Promise = std::int64_t (*)(const GoalState&);

std::int64_t promise_for_goals(const GoalState& state);
std::int64_t promise_for_score(const GoalState& state);
std::int64_t promise_for_clearing(const GoalState& state);

enum class BeamEnd {
    Stopped,
    /// The beam was too narrow to hold every position.
    Narrowed,
    /// The beam saw every position from which `wanted` goals might be met.
    Complete,
};

/// The visitor is called with each position and the moves that led to it, and returns whether to go on.
using BeamVisitor = std::function<bool(const GoalState&, std::span<const Cell>)>;

/// Tries every move from the `width` most promising positions after each number of moves.
BeamEnd run_goal_beam(const GoalState& start, int wanted, std::size_t width, const BeamVisitor& visit,
                      Promise promise = promise_for_goals);

/// Returns the width at which a beam on this board fills `bytes`.
std::size_t widest_goal_beam(const Board& board, std::size_t bytes);

}  // namespace fruitdrop

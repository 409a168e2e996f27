// One pass of the search for goals. It uses the plain core, since the solver's boards know only of points.
#pragma once

#include <functional>

#include "games/fruitdrop/search/goal_state.hpp"

namespace fruitdrop {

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
BeamEnd run_goal_beam(const GoalState& start, int wanted, std::size_t width, const BeamVisitor& visit);

/// Returns the width at which a beam on this board fills `bytes`.
std::size_t widest_goal_beam(const Board& board, std::size_t bytes);

}  // namespace fruitdrop

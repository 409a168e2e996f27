#pragma once

#include <stop_token>

#include "games/slide/solver_deepening.hpp"

namespace fruitdrop::slide {

/// Returns whether solve() gives a shortest line.
bool is_exact(const Position& position);

/// Returns the tiles to move, a step each, or nothing if the board is unsolvable or the search is stopped.
/// `effort` applies only to the boards that can be solved exactly.
std::optional<std::vector<int>> solve(const Position& position, const std::stop_token& stop = {},
                                      Effort effort = Effort::Shortest);

/// Adapts `line`, which solves a board, so that it solves the board after `steps` have been made.
std::vector<int> line_after(const std::vector<int>& line, std::span<const int> steps);

}  // namespace fruitdrop::slide

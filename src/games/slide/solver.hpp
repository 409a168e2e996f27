#pragma once

#include <stop_token>

#include "games/slide/solver_deepening.hpp"

namespace fruitdrop::slide {

/// Whether solve() gives a shortest line.
bool is_exact(const Position& position);

/// The tiles to move, a step each. None if the board cannot be solved, or on being stopped. `effort` is
/// for the boards that can be solved exactly.
std::optional<std::vector<int>> solve(const Position& position, const std::stop_token& stop = {},
                                      Effort effort = Effort::Shortest);

/// The way home from where `steps` lead, given a `line` home from where they start.
std::vector<int> line_after(const std::vector<int>& line, std::span<const int> steps);

}  // namespace fruitdrop::slide

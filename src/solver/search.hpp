// Decides which searches to run, round after round, and keeps the best game.
#pragma once

#include <span>

#include "solver/solver.hpp"

namespace fruitdrop::solver {

/// Holds the best game as the search scores it, before the plain core has replayed it.
struct Found {
    std::vector<Cell> moves;
    int score = 0;
    bool proven = false;
    std::int64_t nodes = 0;
};

/// A report is called with the best game so far, a few times a second.
using Report = std::function<void(std::span<const Cell> moves, Seconds time)>;

/// The search plans as if its budget ended at a horizon, and then for one several times as large, so that it
/// has a good game whenever it is stopped. The last horizon is the budget itself.
std::int64_t horizon_of(std::int64_t budget, std::int64_t spent);

/// `board` must have a move, and `style` must not refill. For Goal::Clear, `rules` give a point a fruit.
Found search(const Board& board, const Rules& rules, const Style& style, const Options& options,
             const Report& report);

}  // namespace fruitdrop::solver

// Finishes a game as well as it can within a budget. docs/developer/solver.md tells how.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "fruitdrop/core/rules.hpp"
#include "solver/problem.hpp"

namespace fruitdrop::solver {

enum class Goal { Score, Clear };

using Seconds = std::chrono::duration<double>;

struct Solution {
    /// The moves run to the end of the game.
    std::vector<Cell> moves;
    /// The outcome comes from replaying the moves with the plain core.
    Outcome outcome;
    /// If proven, no game scores more. For Goal::Clear, the moves clear the board or nothing can.
    bool proven = false;
    std::int64_t nodes = 0;
    Seconds time{0};
};

struct Options {
    Goal goal = Goal::Score;
    Seconds time{1};
    /// A node budget replaces the time, and gives the same answer on any machine and number of threads.
    std::optional<std::int64_t> nodes{};
    int threads = 1;
    std::size_t bytes = std::size_t{800} << 20U;
    Path path = Path::Fastest;
    /// Ends the search early, with the best game found so far.
    std::stop_token stop{};
    /// If set, this is called now and then on the calling thread, with the best score so far.
    std::function<void(int score, Seconds time)> progress{};
};

/// Throws std::invalid_argument for a refill style, where the answer lies in unseen columns.
Solution solve(const Position& position, const Rules& rules, const Style& style, const Options& options);

/// Runs only the exact search, on one thread, for `options.nodes`, which must be set. Returns nothing without
/// a proof, or in a refill style. Where nothing clears the board, Goal::Clear gives no moves.
std::optional<Solution> solve_exactly(const Position& position, const Rules& rules, const Style& style,
                                      const Options& options);

}  // namespace fruitdrop::solver

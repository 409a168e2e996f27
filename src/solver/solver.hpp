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
    /// To the end of the game.
    std::vector<Cell> moves;
    /// After the moves, as the plain core has replayed them.
    Outcome outcome;
    /// No game scores more. For Goal::Clear: the moves clear the board, or nothing can.
    bool proven = false;
    std::int64_t nodes = 0;
    Seconds time{0};
};

struct Options {
    Goal goal = Goal::Score;
    Seconds time{1};
    /// In place of the time. The answer is then the same on any machine and any number of threads.
    std::optional<std::int64_t> nodes{};
    int threads = 1;
    std::size_t bytes = std::size_t{800} << 20U;
    Path path = Path::Fastest;
    /// Ends the search early, with the best game found so far.
    std::stop_token stop{};
    /// Called now and then on the calling thread, with the best score so far.
    std::function<void(int score, Seconds time)> progress{};
};

/// Throws std::invalid_argument for a refill style, where the answer lies in unseen columns.
Solution solve(const Position& position, const Rules& rules, const Style& style, const Options& options);

/// The exact search alone, on one thread, for `options.nodes`, which must be set. None without a proof, and
/// so none in a refill style. Where nothing clears the board, Goal::Clear gives no moves.
std::optional<Solution> solve_exactly(const Position& position, const Rules& rules, const Style& style,
                                      const Options& options);

}  // namespace fruitdrop::solver

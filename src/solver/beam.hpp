// One beam search, on one thread, from one position to the end of the game.
#pragma once

#include <chrono>
#include <optional>
#include <stop_token>
#include <vector>

#include "solver/problem.hpp"
#include "solver/weights.hpp"

namespace fruitdrop::solver {

using Clock = std::chrono::steady_clock;

/// A search looks at the clock and the stop token once in this many nodes.
inline constexpr std::int64_t kNodesBetweenChecks = 1024;

/// A beam sets its width as it goes, so that it reaches the end of the game as its allowance runs out.
struct Allowance {
    /// With a deadline, the number of nodes is only a first guess at what fits.
    std::int64_t nodes = 0;
    std::optional<Clock::time_point> deadline{};
    std::size_t bytes = std::size_t{32} << 20U;
};

struct BeamOptions {
    StageWeights weights{};
    /// With a network, the beam rates positions by its forecast and also chooses them for variety.
    const Network* network = nullptr;
    Word seed = 0;
    Allowance allowance{};
    /// Only a game that scores more than the floor is of use.
    int floor = kNoScore;
    /// A game that scores the ceiling cannot be bettered, so the search stops there.
    int ceiling = std::numeric_limits<int>::max();
    bool spares_kept = true;
    std::stop_token stop{};
};

struct BeamResult {
    /// The score is kNoScore if no game passed the floor.
    int score = kNoScore;
    std::vector<Cell> moves;
    /// If proven, no game from this position scores more than both `score` and the floor.
    bool proven = false;
    std::int64_t nodes = 0;
};

BeamResult search_beam(const Problem& problem, const BeamOptions& options);

}  // namespace fruitdrop::solver

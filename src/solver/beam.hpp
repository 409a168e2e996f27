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

/// How often a search looks at the clock and the stop.
inline constexpr std::int64_t kNodesBetweenChecks = 1024;

/// The beam sets its width as it goes, so that it reaches the end of the game as this runs out.
struct Allowance {
    /// With a deadline, only a first guess at what fits.
    std::int64_t nodes = 0;
    std::optional<Clock::time_point> deadline{};
    std::size_t bytes = std::size_t{32} << 20U;
};

struct BeamOptions {
    StageWeights weights{};
    /// With one, the beam also chooses its positions for variety. See Setup.
    const Network* network = nullptr;
    Allowance allowance{};
    /// Only a game that scores more than this is of use.
    int floor = kNoScore;
    /// A game that scores this cannot be bettered.
    int ceiling = std::numeric_limits<int>::max();
    /// See Setup.
    bool spares_kept = true;
    std::stop_token stop{};
};

struct BeamResult {
    /// kNoScore if no game passed the floor.
    int score = kNoScore;
    std::vector<Cell> moves;
    /// No game from this position scores more than both `score` and the floor.
    bool proven = false;
    std::int64_t nodes = 0;
};

BeamResult search_beam(const Problem& problem, const BeamOptions& options);

}  // namespace fruitdrop::solver

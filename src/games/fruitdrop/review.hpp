// Where a finished game lost its points.
#pragma once

#include <chrono>
#include <optional>
#include <stop_token>
#include <vector>

#include "games/fruitdrop/analysis_cache.hpp"
#include "games/fruitdrop/fruit_game.hpp"

namespace fruitdrop {

struct Mistake {
    /// How many moves came before it.
    std::size_t move = 0;
    int cost = 0;
    Cell better;
};

struct Review {
    /// The best score found from each position, the last included. It never rises.
    std::vector<int> best_scores;
    /// Up to three, costliest first.
    std::vector<Mistake> mistakes;
    /// The best game found for the deal.
    std::vector<Cell> solver_moves;
};

/// Takes about `time` in all. None if stopped.
std::optional<Review> review_game(const FruitGame& game, AnalysisCache& cache, std::chrono::milliseconds time,
                                  const std::stop_token& stop = {});

}  // namespace fruitdrop

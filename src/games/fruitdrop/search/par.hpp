// The score to measure a game against.
#pragma once

#include <optional>
#include <stop_token>

#include "engine/measure.hpp"
#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop {

/// The memory that each of the coach's searches may use.
inline constexpr std::size_t kCoachBytes = std::size_t{48} << 20U;

struct Par {
    int score = 0;
    store::StarMarks star_marks{};
    std::vector<Cell> moves{};
};

/// From a fixed number of nodes, so it is the same on every machine. None for a refill style, or if stopped.
std::optional<Par> find_par(const FruitGame& game, const std::stop_token& stop = {});

}  // namespace fruitdrop

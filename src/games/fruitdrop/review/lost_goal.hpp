// Which goal a move gave up, and what on the board was left undone for it.
#pragma once

#include <optional>

#include "games/fruitdrop/review/review.hpp"

namespace fruitdrop {

struct LostGoal {
    Goal goal;
    /// The fruit or pieces that the goal still wanted when the player missed it, as cells before the move.
    Group undone{};
};

/// Returns the first goal that the best line before `move` meets and that the game missed.
std::optional<LostGoal> goal_lost_by(const FruitGame& game, std::span<const Goal> goals, const Review& review,
                                     std::size_t move);

}  // namespace fruitdrop

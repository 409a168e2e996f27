// Chooses the moments of a game that are worth retrying.
#pragma once

#include <functional>

#include "games/fruitdrop/review/review.hpp"

namespace fruitdrop {

inline constexpr std::size_t kMostLessons = 3;

/// Lists the moves with the highest `cost`, costliest first. In a game that is a tenth or more below the best
/// found, any move that lost something may be listed. In a better game, only a slip or a mistake is.
std::vector<std::size_t> choose_lessons(const FruitGame& game, const Review& review,
                                        const std::function<double(std::size_t move)>& cost);

}  // namespace fruitdrop

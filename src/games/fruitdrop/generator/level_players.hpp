// Model players of known skill, by which the difficulty of a level is measured.
#pragma once

#include <array>

#include "core/random.hpp"
#include "engine/measure.hpp"
#include "games/fruitdrop/search/goal_state.hpp"

namespace fruitdrop {

enum class LevelPlayer {
    Random,
    /// The seeker looks at the goals, but only one move ahead, and judges roughly.
    Seeker,
};

/// The percentage of games in which a player wins at least one, two and three stars.
using StarRates = std::array<double, kMostStars>;

StarRates star_rates(LevelPlayer player, const GoalState& start, int games, Random& random);

/// Counts the games in which the seeker meets every goal. It gives a game up as soon as it has lost one.
int seeker_wins(const GoalState& start, int games, Random& random);

}  // namespace fruitdrop

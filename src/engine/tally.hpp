// What a player has gathered in some chapters, out of all that they hold.
#pragma once

#include "engine/game_type.hpp"

namespace fruitdrop {

struct Tally {
    int stars = 0;
    int most_stars = 0;
    int crowns = 0;
    int hedgehogs = 0;
    int most_hedgehogs = 0;
};

/// The store knows how many stars a level has won, but not for which goals. So a level's hedgehogs count once
/// its stars, with help or without, reach its first goal of rescuing them.
Tally tally_of(const GameType& type, const Journey& journey, std::span<const Chapter> chapters);

}  // namespace fruitdrop

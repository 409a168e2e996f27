// Where the points went: the gap between a game and a better line, in parts that add up to it.
#pragma once

#include <vector>

#include "games/fruitdrop/search/evaluation.hpp"

namespace fruitdrop {

struct GapPart {
    enum class Cause {
        /// The `fruit` is in the better line's big group, and was not in the player's largest of that kind.
        Strays,
        /// The player kept another kind. The `fruit` is the better line's big group.
        OtherKind,
        /// All the remaining groups. The better line takes the `fruit` in larger groups than the player did.
        OtherGroups,
        /// The `fruit` is what the player left. It costs the clearing bonus and the penalty or, where size
        /// does not pay, its own points.
        Leftovers,
    };

    Cause cause = Cause::OtherGroups;
    /// The points are negative where the player did better than the line.
    int points = 0;
    /// With Strays and OtherKind, the better line's big group and the player's group that it is compared
    /// with.
    Removal big{};
    Removal own{};
    /// The cells below are those of the player's position after this many moves.
    std::size_t moves = 0;
    Group fruit{};
    /// With Strays, this is the fruit of the player's largest group of the kind.
    Group joined{};
};

struct Account {
    int score = 0;
    int best = 0;
    /// The costliest part comes first. No part is zero, and their points add up to `best` less `score`.
    std::vector<GapPart> parts{};
};

/// Whether one large group scores more than the same fruit does in two.
inline bool pays_for_size(const Rules& rules) {
    return rules.points(2 * kWorthKeeping) > 2 * rules.points(kWorthKeeping);
}

/// Compares the game with `better`, whose line must start where the game did.
Account account_for(const FruitGame& game, const Evaluation& better);

}  // namespace fruitdrop

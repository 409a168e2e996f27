// A hint as the player gets it: a payoff, its sentence, and the plan that successive hints share.
#pragma once

#include <optional>
#include <string>

#include "games/fruitdrop/coach/coach.hpp"
#include "games/fruitdrop/explain/payoff.hpp"
#include "games/fruitdrop/explain/reason_words.hpp"

namespace fruitdrop {

struct Hint {
    /// The plan is the goal that the move serves or, in a game for the score, the kind to keep.
    struct Plan {
        Goal picture;
        std::string words;
    };

    Payoff payoff;
    std::string sentence;
    std::optional<Plan> plan{};
};

/// The coach must have a hint ready for `game`. It adopts the plan that the hint names.
Hint take_hint(Coach& coach, const FruitGame& game, std::span<const Goal> goals, KindNames names);

}  // namespace fruitdrop

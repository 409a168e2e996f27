// Turns attempts into the results that the store keeps.
#pragma once

#include "engine/attempt.hpp"
#include "engine/game_type.hpp"
#include "store/queries.hpp"

namespace fruitdrop {

constexpr store::Order best_first(Measure measure) {
    if (measure == Measure::Seconds) return store::Order::FirstTries;
    return measure == Measure::Moves ? store::Order::NearestPar : store::Order::Best;
}

/// Returns the moves, seconds or points so far, whichever the game is measured by.
int figure_of(const GameType& type, const Attempt& attempt);

/// Makes the result of `attempt`, whose game must be over.
store::Result result_of(const GameType& type, const Attempt& attempt);

}  // namespace fruitdrop

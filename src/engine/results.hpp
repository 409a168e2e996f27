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

/// The moves, seconds or points so far.
int figure_of(const GameType& type, const Attempt& attempt);

/// The attempt's game is over.
store::Result result_of(const GameType& type, const Attempt& attempt);

}  // namespace fruitdrop

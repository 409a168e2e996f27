// Turns attempts into the results that the store keeps.
#pragma once

#include <set>

#include "engine/attempt.hpp"
#include "engine/game_type.hpp"
#include "store/queries.hpp"
#include "store/writer.hpp"

namespace fruitdrop {

constexpr store::Order best_first(Measure measure) {
    return measure == Measure::Moves ? store::Order::NearestPar : store::Order::Best;
}

/// The moves, seconds or points so far.
int figure_of(const GameType& type, const Attempt& attempt);

/// The attempt's game is over.
store::Result result_of(const GameType& type, const Attempt& attempt);

/// Earlier releases did not store whether a result was assisted, or was on an own board, so this works it
/// out. Give it the results oldest first, with one set in which it notes the boards that had hints.
void classify_old_result(const GameType& type, store::Result& result, std::set<std::string>& helped_boards);

/// Does that for all such results in the store.
store::Chore classifying_old_results(const GameType& type);

}  // namespace fruitdrop

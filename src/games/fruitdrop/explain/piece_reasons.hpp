#pragma once

#include "games/fruitdrop/explain/reasons.hpp"
#include "games/fruitdrop/rules/tracked_play.hpp"

namespace fruitdrop {

/// Lists what a move does to the pieces, with the most helpful reason first. `after` has had the move played.
std::vector<Reason> piece_reasons(const FruitPosition& before, const Struck& struck,
                                  const TrackedPlay& after);

}  // namespace fruitdrop

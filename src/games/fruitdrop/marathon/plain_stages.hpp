// The stages of a plain Marathon, which has no boons and carries its score from stage to stage. Stored runs
// depend on each deal, target and bonus, so none may change. Stages count from 1.
#pragma once

#include <cstdint>

#include "fruitdrop/core/deal.hpp"

namespace fruitdrop {

DealOptions plain_deal(std::uint64_t run_seed, int stage);
/// Returns the score that the whole run needs at the end of the stage.
int plain_target(int stage);
int plain_bonus(int fruit_left);

}  // namespace fruitdrop

// What the screen says about a run as a whole.
#pragma once

#include "games/fruitdrop/marathon/marathon.hpp"
#include "shell/screen/ending.hpp"

namespace fruitdrop {

std::string stage_title(const RunPosition& run);
/// Names the twist of the present stage, or else the next one to come. A plain run has none.
std::string twist_outlook(const RunPosition& run);

/// Returns the card for a stage that is over, or nullopt while there are groups to pop or boons to choose.
std::optional<Ending> run_ending(const MarathonRun& run);

}  // namespace fruitdrop

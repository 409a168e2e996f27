// IDA* for boards up to 4x4 whose goal has the gap first.
#pragma once

#include <stop_token>

#include "games/slide/slide.hpp"

namespace fruitdrop::slide {

/// Each finds a longer line than the one before, far sooner.
enum class Effort { Shortest, Quick, Instant };

/// The tiles to move, a step each. `position` must be solvable. None if stopped.
std::optional<std::vector<int>> deepen(const Position& position, Effort effort, const std::stop_token& stop);

}  // namespace fruitdrop::slide

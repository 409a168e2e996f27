// IDA* for boards up to 4x4 whose goal has the gap first.
#pragma once

#include <stop_token>

#include "games/slide/slide.hpp"

namespace fruitdrop::slide {

/// Each effort finds a longer line than the one before it, but far sooner.
enum class Effort { Shortest, Quick, Instant };

/// Returns the tiles to move, a step each, or nothing if it is stopped. `position` must be solvable.
std::optional<std::vector<int>> deepen(const Position& position, Effort effort, const std::stop_token& stop);

}  // namespace fruitdrop::slide

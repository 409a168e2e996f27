#pragma once

#include "app/puzzle_entry.hpp"

namespace fruitdrop::app {

const PuzzleEntry& lights_entry();

}  // namespace fruitdrop::app

#pragma once

#include "app/puzzle_entry.hpp"

namespace fruitdrop::app {

const PuzzleEntry& slide_entry();

}  // namespace fruitdrop::app

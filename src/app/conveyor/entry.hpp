#pragma once

#include "app/puzzle_entry.hpp"

namespace fruitdrop::app {

const PuzzleEntry& conveyor_entry();

}  // namespace fruitdrop::app

#pragma once

#include "app/puzzle_entry.hpp"

namespace fruitdrop::app {

const PuzzleEntry& mahjong_entry();

}  // namespace fruitdrop::app

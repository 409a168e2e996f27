#pragma once

#include "shell/screen/game_entry.hpp"

namespace fruitdrop::app {

const PuzzleEntry& slide_entry();

}  // namespace fruitdrop::app

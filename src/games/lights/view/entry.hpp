#pragma once

#include "shell/screen/game_entry.hpp"

namespace fruitdrop::app {

const PuzzleEntry& lights_entry();

}  // namespace fruitdrop::app

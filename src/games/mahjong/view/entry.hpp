#pragma once

#include "shell/screen/game_entry.hpp"

namespace fruitdrop::app {

const PuzzleEntry& mahjong_entry();

}  // namespace fruitdrop::app

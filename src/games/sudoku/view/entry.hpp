#pragma once

#include "shell/screen/game_entry.hpp"

namespace fruitdrop::app {

const PuzzleEntry& sudoku_entry();
const PuzzleEntry& sudoku_design_entry();

}  // namespace fruitdrop::app

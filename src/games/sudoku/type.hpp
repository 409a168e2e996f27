#pragma once

#include "engine/game_type.hpp"

namespace fruitdrop::sudoku {

const GameType& type();
const GameType& design_type();

}  // namespace fruitdrop::sudoku

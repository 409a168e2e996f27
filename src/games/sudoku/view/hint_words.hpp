#pragma once

#include <string>

#include "games/sudoku/hint.hpp"

namespace fruitdrop::sudoku {

/// Names the technique, and says why it works here.
std::string explain(const Hint& hint);

}  // namespace fruitdrop::sudoku

#pragma once

#include <string>

#include "games/sudoku/hint.hpp"

namespace fruitdrop::app {

/// Names the technique, and says why it works here.
std::string explain(const sudoku::Hint& hint);

}  // namespace fruitdrop::app

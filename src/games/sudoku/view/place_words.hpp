// Cells and units in words, since the grid has no numbers along its edges.
#pragma once

#include <string>

#include "games/sudoku/grid.hpp"

namespace fruitdrop::sudoku {

/// Returns text such as "row 9, column 4".
std::string cell_in_words(Index cell);

/// Returns text such as "in row 9". The "in" is included because other languages inflect the name after it.
std::string in_unit(std::size_t unit);

}  // namespace fruitdrop::sudoku

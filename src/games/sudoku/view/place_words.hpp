// Cells and units in words, since the grid has no numbers along its edges.
#pragma once

#include <string>

#include "games/sudoku/grid.hpp"

namespace fruitdrop::sudoku {

/// Such as "row 9, column 4".
std::string cell_in_words(Index cell);

/// Such as "in row 9" or "in the top left box". Other languages bend the name to suit the "in".
std::string in_unit(std::size_t unit);

}  // namespace fruitdrop::sudoku

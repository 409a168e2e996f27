// The Sudoku cells on one line of a file.
#pragma once

#include "base/importer.hpp"
#include "games/sudoku/grid.hpp"

namespace fruitdrop::sudoku {

/// Returns each run of exactly 81 cells on the line, or the puzzle in a game ID of Tatham's Solo. A puzzle
/// beside its own solution counts once. Refuses a run that is nearly a puzzle.
std::vector<std::string> whole_puzzles(const Line& line);

/// Returns the line's 9 or 81 cells, or no cells for a ruling.
Fields cells_of(const Line& bare);

Grid grid_of(std::string_view cells);

}  // namespace fruitdrop::sudoku

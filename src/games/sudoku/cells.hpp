// The Sudoku cells on one line of a file.
#pragma once

#include "base/importer.hpp"
#include "games/sudoku/grid.hpp"

namespace fruitdrop::sudoku {

/// Each run of exactly 81 cells, whatever else the line holds, or the puzzle of a game ID of Tatham's Solo. A
/// puzzle beside its own solution is one. Refuses a run that is nearly a puzzle.
std::vector<std::string> whole_puzzles(const Line& line);

/// The line's 9 or 81 cells, or none for a ruling.
Fields cells_of(const Line& bare);

Grid grid_of(std::string_view cells);

}  // namespace fruitdrop::sudoku

// The Sudoku cells on one line of a file.
#pragma once

#include <optional>

#include "base/lines.hpp"
#include "games/sudoku/grid.hpp"

namespace fruitdrop::sudoku {

/// Each run of exactly 81 cells, whatever else the line holds, or the puzzle of a game ID of Tatham's Solo. A
/// puzzle beside its own solution is one. Refuses a run that is nearly a puzzle.
std::vector<Grid> whole_puzzles(const Line& line);

/// A character for each of the line's 9 or 81 cells, with a space for a blank field. None for a title.
std::optional<std::string> cells_of(const Line& bare);

Grid grid_of(std::string_view cells);

}  // namespace fruitdrop::sudoku

// Moves that look after the pencil marks.
#pragma once

#include "games/sudoku/sudoku.hpp"

namespace fruitdrop::sudoku {

/// Writes `digit`, and rubs it out of the marks in its row, column and box, unless the digit clashes.
Edits write_and_tidy(const Position& position, Index cell, Digit digit);

/// Acts as write_and_tidy(), and restores the marks that the cell's old digit rubbed out in `moves`.
Edits rewrite_and_tidy(const Position& position, std::span<const Edits> moves, Index cell, Digit digit);

/// Returns the marks that `moves` pencilled in and then took out. Wiping a whole cell starts it afresh.
Candidates erased_marks(std::span<const Edits> moves);

/// Sets the marks of `cell` to its candidates.
Edits mark_candidates(const Position& position, Index cell);

}  // namespace fruitdrop::sudoku

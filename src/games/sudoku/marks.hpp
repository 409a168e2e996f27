// Moves that look after the pencil marks.
#pragma once

#include "games/sudoku/sudoku.hpp"

namespace fruitdrop::sudoku {

/// Writes `digit`, and rubs it out of the marks that then see it. One that clashes leaves them alone.
Edits write_and_tidy(const Position& position, Index cell, Digit digit);

/// The same, and gives back the marks that the cell's old digit rubbed out when `moves` wrote it.
Edits rewrite_and_tidy(const Position& position, std::span<const Edits> moves, Index cell, Digit digit);

/// The marks that `moves` pencilled in and then took out. Wiping a cell's marks all at once starts it afresh.
Candidates erased_marks(std::span<const Edits> moves);

/// Sets the marks of `cell` to its candidates.
Edits mark_candidates(const Position& position, Index cell);

}  // namespace fruitdrop::sudoku

#pragma once

#include "games/sudoku/techniques.hpp"

namespace fruitdrop::sudoku {

/// The levels need, in order: singles; locked candidates; pairs and triples; X-wings and XY-wings.
enum class Difficulty { Easy, Medium, Hard, Expert };

Difficulty difficulty_of(Technique hardest);

/// Returns a symmetrical puzzle with one solution, which needs a technique of `level` and none harder. The
/// result depends on no order of search, so a seed keeps its puzzle when the solver changes.
Grid generate(Difficulty level, std::uint64_t seed);

}  // namespace fruitdrop::sudoku

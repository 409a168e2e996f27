#pragma once

#include "games/sudoku/techniques.hpp"

namespace fruitdrop::sudoku {

/// Singles; locked candidates; pairs and triples; X-wings and XY-wings.
enum class Difficulty { Easy, Medium, Hard, Expert };

Difficulty difficulty_of(Technique hardest);

/// A symmetrical puzzle with one solution, which needs a technique of `level` and none harder.
/// It rests on no order of search, so a seed keeps its puzzle when the solver changes.
Grid generate(Difficulty level, std::uint64_t seed);

}  // namespace fruitdrop::sudoku

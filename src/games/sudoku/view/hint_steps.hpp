// A hint as the player gets it, a little at a time.
#pragma once

#include <string>

#include "games/sudoku/hint.hpp"
#include "games/sudoku/view/sheet.hpp"

namespace fruitdrop::sudoku {

enum class HintStep { Where, Technique, Answer };

std::string explain(const Hint& hint, HintStep step);

/// Highlights on `sheet` only as much of the hint as the words of `step` give away.
void show_on(Sheet& sheet, const Hint& hint, HintStep step);

}  // namespace fruitdrop::sudoku

// A board and its mirror image are the same puzzle, unless rows are packed. The ratings tell left from right,
// so a beam that searches the image overlooks other games than one that searches the board.
#pragma once

#include <span>
#include <vector>

#include "fruitdrop/core/rules.hpp"

namespace fruitdrop::solver {

/// Reverses the order of the columns that have fruit.
Board mirror_image(const Board& board);

/// Takes moves that were played on the board's mirror image, and returns the same game on the board.
std::vector<Cell> unmirrored(std::span<const Cell> moves, const Board& board, const Rules& rules,
                             const Style& style);

}  // namespace fruitdrop::solver

// Explains why a grid has no solution.
#pragma once

#include <stop_token>

#include "games/sudoku/grid.hpp"

namespace fruitdrop::sudoku {

struct DeadEnd {
    enum class Type {
        /// Each of the cells shares a row, column or box with another that holds the same digit.
        Clash,
        /// Each of the cells has every digit in its row, column or box already.
        NoDigit,
        /// `digit` fits nowhere in `unit`, whose empty cells are the ones listed.
        NoPlace,
        /// No simple cause shows. Emptying any listed cell gives a solution, and the list may be empty.
        Hidden,
    };

    Type type = Type::Hidden;
    std::vector<Index> cells{};
    std::size_t unit = 0;
    Digit digit = 0;
};

/// Returns the plainest reason why `grid`, which must have no solution, has none.
DeadEnd dead_end_of(const Grid& grid, const std::stop_token& stop = {});

}  // namespace fruitdrop::sudoku

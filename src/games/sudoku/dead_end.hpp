// Why a grid has no solution.
#pragma once

#include <stop_token>

#include "games/sudoku/grid.hpp"

namespace fruitdrop::sudoku {

struct DeadEnd {
    enum class Type {
        /// The cells see their own digits.
        Clash,
        /// The cells see every digit.
        NoDigit,
        /// The cells are the empty ones of `unit`, and all of them see `digit`.
        NoPlace,
        /// The cause lies deeper. Emptying any one of the cells gives a solution, and there may be no such
        /// cell.
        Hidden,
    };

    Type type = Type::Hidden;
    std::vector<Index> cells{};
    std::size_t unit = 0;
    Digit digit = 0;
};

/// The plainest cause. `grid` has no solution.
DeadEnd dead_end_of(const Grid& grid, const std::stop_token& stop = {});

}  // namespace fruitdrop::sudoku

#pragma once

#include <stop_token>

#include "games/sudoku/grid.hpp"

namespace fruitdrop::sudoku {

/// Returns up to `limit` solutions, always in the same order. A search that is stopped may return fewer.
std::vector<Grid> solutions(const Grid& puzzle, std::size_t limit, const std::stop_token& stop = {});

/// Returns how many solutions there are, counted up to `limit`.
std::size_t count_solutions(const Grid& puzzle, std::size_t limit);

}  // namespace fruitdrop::sudoku

// A board as rows of marks, top row first.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "fruitdrop/core/rules.hpp"
#include "games/fruitdrop/grid_rows.hpp"

namespace fruitdrop {

/// Takes digits from 1, digits from 0, or letters. The rules tell whether a column of zeros could be an empty
/// one.
Board read_grid(std::span<const Row> rows, const Rules& rules);

/// Why the board is not at rest, in words.
std::string describe(const Unrest& unrest, const Rules& rules, const Style& style);

std::vector<std::string> write_grid(const Board& board);

}  // namespace fruitdrop

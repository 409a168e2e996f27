// A board as rows of marks, top row first.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/importer.hpp"
#include "fruitdrop/core/rules.hpp"

namespace fruitdrop {

/// The boards among `lines`, which hold no keys.
std::vector<Block> import_grids(std::span<const Line> lines);

/// Takes digits from 1, digits from 0, or letters. The rules tell whether a column of zeros or of blank
/// fields could be an empty one.
Board read_grid(Block rows, const Rules& rules);

/// Why the board is not at rest, in words.
std::string describe(const Unrest& unrest, const Rules& rules, const Style& style);

std::vector<std::string> write_grid(const Board& board);

}  // namespace fruitdrop

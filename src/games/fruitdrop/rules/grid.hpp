// A board as rows of marks, top row first.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/importer.hpp"
#include "pieces/position.hpp"

namespace fruitdrop {

/// Finds the boards among `lines`, which must hold no keys.
std::vector<Block> import_grids(std::span<const Line> lines);

/// Takes digits from 1, digits from 0, or letters. The rules tell whether a column of zeros or of blank
/// fields could be an empty one.
FruitPosition read_grid(Block rows, const Rules& rules);

/// Says in words why the board is not at rest, such as a fruit that hangs over a gap.
std::string describe(const Unrest& unrest, const Rules& rules, const Style& style);

std::vector<std::string> write_grid(const FruitPosition& position);
inline std::vector<std::string> write_grid(const Board& board) {
    return write_grid(Position{board});
}

}  // namespace fruitdrop

#pragma once

#include "fruitdrop/core/board.hpp"

namespace fruitdrop {

/// Every group that can be removed. They come in the order of their first cells, column by column from the
/// bottom left, and each starts with that cell. Challenge codes depend on this order.
std::vector<Group> groups_of(const Board& board);

/// The same, with each lone fruit as a cluster of its own.
std::vector<Group> clusters_of(const Board& board);

Group cells_of(const Board& board, Kind kind);

/// The fewest steps along rows and columns from a cell of one to a cell of the other.
int distance_between(const Group& first, const Group& second);

/// The kind of which the board has most, or the lowest of several.
Kind commonest_kind(const Board& board);

}  // namespace fruitdrop

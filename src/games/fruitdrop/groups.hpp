#pragma once

#include "fruitdrop/core/board.hpp"

namespace fruitdrop {

/// Every group that can be removed. They come in the order of their first cells, column by column from the
/// bottom left, and each starts with that cell. Challenge codes depend on this order.
std::vector<Group> groups_of(const Board& board);

/// The kind of which the board has most, or the lowest of several.
Kind commonest_kind(const Board& board);

}  // namespace fruitdrop

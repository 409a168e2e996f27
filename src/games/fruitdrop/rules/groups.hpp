#pragma once

#include "pieces/position.hpp"

namespace fruitdrop {

/// Lists every group that can be removed, in the order of their first cells, column by column from the bottom
/// left. Each group starts with that cell. Challenge codes depend on this order.
std::vector<Group> groups_of(const Board& board);

/// Lists every move as move_at() gives it, in the same order. A wild fruit may be in several of them.
std::vector<Group> moves_of(const FruitPosition& position);

/// Lists the like fruit that touch, without any wild fruit. A lone or an iced fruit is a cluster of its own.
std::vector<Group> clusters_of(const FruitPosition& position);

Group cells_of(const Board& board, Kind kind);

/// Returns the fewest steps along rows and columns from a cell of `first` to a cell of `second`.
int distance_between(const Group& first, const Group& second);

/// Returns the kind of which the board has most. A tie goes to the kind with the lowest number.
Kind commonest_kind(const Board& board);

}  // namespace fruitdrop

// The still picture of a payoff: the group to take, arrows for what moves, and a ghost of where that ends.
#pragma once

#include "games/fruitdrop/view/board/board_marks.hpp"

namespace fruitdrop {

/// Draws over the marker's board, on which the payoff's line starts.
/// A move that is `blamed` lies behind the better one, which it may overlap.
void draw_payoff(const Marker& marker, const Payoff& payoff, const Group& blamed);

/// Draws a move's number in its line on the corner of its group.
void draw_move_number(const Marker& marker, const Group& group, std::size_t number);

/// Draws a dashed line around these cells.
void draw_dashes_around(const Marker& marker, const Group& cells);

}  // namespace fruitdrop

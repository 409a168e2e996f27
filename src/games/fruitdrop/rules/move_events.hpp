// What a move did to the board, step by step. The view animates these, and never plays the move itself.
#pragma once

#include <variant>
#include <vector>

#include "fruitdrop/core/rules.hpp"

namespace fruitdrop {

struct Popped {
    Kind kind = kEmpty;
    Group cells;
    int points = 0;
};

/// The step of a move in which fruit falls straight down.
struct Fell {
    std::vector<Shift> shifts;
};

/// The step of a move in which fruit slides sideways. A new column slides in from beyond the board's edge.
struct Slid {
    std::vector<Shift> shifts;
};

/// Each event names cells as the events before it have left the board.
using MoveEvent = std::variant<Popped, Fell, Slid>;
using MoveEvents = std::vector<MoveEvent>;

/// Splits the core's report of a move into its steps, and leaves out those in which nothing moved.
MoveEvents events_of(MoveReport report);

}  // namespace fruitdrop

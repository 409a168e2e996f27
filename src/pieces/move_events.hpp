// What a move did to the board, step by step. The view animates these, and never plays the move itself.
#pragma once

#include <variant>
#include <vector>

#include "pieces/position.hpp"

namespace fruitdrop {

/// How many fruit a move removed, and of which kind. A burst takes any fruit, and so has no kind.
struct Removal {
    int size = 0;
    Kind kind = kEmpty;
};

/// What the move itself did, before anything fell.
struct Struck {
    /// The kind of the group, or kEmpty for a burst.
    Kind kind = kEmpty;
    /// The fruit that was removed. In a group, the chosen fruit comes first.
    std::vector<Thing> fruit{};
    /// The pods that burst, starting with the chosen one.
    Group pods{};
    /// The fragile pieces that went. Fruit that one of them covered stays.
    std::vector<Thing> broken{};
    /// The cell in which a large group left a pod.
    std::optional<Cell> new_pod{};
    int points = 0;

    [[nodiscard]] Removal removal() const { return {static_cast<int>(fruit.size()), kind}; }
    /// The cells of the pods and then of the fruit, so that the chosen cell comes first.
    [[nodiscard]] Group taken() const {
        Group cells = pods;
        for (const Thing& thing : fruit) cells.push_back(thing.cell);
        return cells;
    }
};

/// Things fell straight down.
struct Fell {
    std::vector<Shift> shifts;
};

/// Pieces left the board from its bottom row.
struct WalkedOff {
    std::vector<Thing> walkers;
};

/// Things slid sideways. A new column slides in from beyond the board's edge.
struct Slid {
    std::vector<Shift> shifts;
};

/// Each event names cells as the events before it have left the board. A move's first event is always Struck.
using MoveEvent = std::variant<Struck, Fell, WalkedOff, Slid>;
using MoveEvents = std::vector<MoveEvent>;

}  // namespace fruitdrop

#pragma once

#include "core/tracked_position.hpp"
#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop {

/// A position that may have pieces, in which everything is followed from the cell where it began.
class TrackedPlay {
public:
    TrackedPlay(const FruitRules& rules, FruitPosition position)
        : rules_(rules), position_(std::move(position)), tracker_(position_.board.size()) {}

    [[nodiscard]] const FruitPosition& position() const { return position_; }

    /// Plays the move at `cell`, if there is one, and returns the cells where the pods and fruit that it took
    /// began.
    Group play(Cell cell);
    /// `origin` must be a cell that held something at the start.
    [[nodiscard]] std::optional<Cell> place_of(Cell origin) const { return tracker_.place_of(origin); }

private:
    FruitRules rules_;
    FruitPosition position_;
    Tracker tracker_;
};

}  // namespace fruitdrop

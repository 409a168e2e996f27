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
    /// Plays in the same way, and writes what happens to `events`.
    Group play(Cell cell, MoveEvents& events);
    /// `origin` must be a cell that held something at the start.
    [[nodiscard]] std::optional<Cell> place_of(Cell origin) const { return tracker_.place_of(origin); }
    /// Says where each piece that has walked off began, and from which cell it left.
    [[nodiscard]] const std::vector<Shift>& walked_off() const { return walked_off_; }

private:
    FruitRules rules_;
    FruitPosition position_;
    Tracker tracker_;
    std::vector<Shift> walked_off_;
};

}  // namespace fruitdrop

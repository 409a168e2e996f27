// Follows each fruit from the cell where it began, so that moves can be carried to another position.
#pragma once

#include <optional>
#include <vector>

#include "fruitdrop/core/rules.hpp"

namespace fruitdrop {

class Tracker {
public:
    explicit Tracker(Size size);

    /// Notes that the thing at `cell` has gone, and returns where it began. A thing that came later began
    /// nowhere.
    std::optional<Cell> remove(Cell cell);
    void move(std::span<const Shift> shifts);
    /// Returns where the thing that began at `origin` is now, or nothing if it has gone.
    [[nodiscard]] std::optional<Cell> place_of(Cell origin) const { return places_.at(index_of(origin)); }

private:
    [[nodiscard]] std::size_t index_of(Cell cell) const;
    std::optional<Cell> lift(Cell cell);

    Size size_;
    /// Both lists are indexed by cell.
    std::vector<std::optional<Cell>> origins_;
    std::vector<std::optional<Cell>> places_;
};

/// A position of the classic game whose fruit is followed.
class TrackedPosition {
public:
    TrackedPosition(const Rules& rules, const Style& style, Position position);

    [[nodiscard]] const Position& position() const { return position_; }

    /// Plays the group at `cell`, if there is one, and returns the cells where its fruit began.
    Group play(Cell cell);
    /// `origin` must be a cell that held a fruit at the start.
    [[nodiscard]] std::optional<Cell> place_of(Cell origin) const { return tracker_.place_of(origin); }

private:
    Rules rules_;
    Style style_;
    Position position_;
    Tracker tracker_;
};

}  // namespace fruitdrop

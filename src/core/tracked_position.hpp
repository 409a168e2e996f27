// A position in which each fruit remembers where it began, so that moves can be carried to another position.
#pragma once

#include <optional>
#include <vector>

#include "fruitdrop/core/rules.hpp"

namespace fruitdrop {

class TrackedPosition {
public:
    TrackedPosition(const Rules& rules, const Style& style, Position position);

    [[nodiscard]] const Position& position() const { return position_; }

    /// Plays the group at `cell`, if there is one, and returns the cells where its fruit began.
    Group play(Cell cell);
    /// Returns where the fruit that began at `origin` is now, or nothing if it has gone.
    [[nodiscard]] std::optional<Cell> place_of(Cell origin) const;

private:
    [[nodiscard]] std::size_t index_of(Cell cell) const;

    Rules rules_;
    Style style_;
    Position position_;
    /// Both lists are indexed by cell. A fruit that came from the supply has no origin.
    std::vector<std::optional<Cell>> origins_;
    std::vector<std::optional<Cell>> places_;
};

}  // namespace fruitdrop

// A position in which each fruit remembers where it began, so that moves can be carried to another position.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "games/fruitdrop/fruit_game.hpp"

namespace fruitdrop {

class TrackedPosition {
public:
    TrackedPosition(const FruitRules& rules, Position position);

    [[nodiscard]] const Position& position() const { return position_; }

    /// Returns where the fruit that went had begun. Where there is no group it is empty, and nothing changes.
    Group play(Cell cell);
    /// Where the fruit that began at `origin` is now, unless it has gone.
    [[nodiscard]] std::optional<Cell> place_of(Cell origin) const;

private:
    [[nodiscard]] std::size_t index_of(Cell cell) const;

    FruitRules rules_;
    Position position_;
    /// Both go by cell. A refill has no origin.
    std::vector<std::optional<Cell>> origins_;
    std::vector<std::optional<Cell>> places_;
};

/// `line` starts from `position`. This gives moves that take the same fruit after `played` has been played
/// instead, in the same order where that can be done. They may stop short of the end of the game.
std::vector<Cell> carry_line(const FruitRules& rules, const Position& position, std::span<const Cell> line,
                             Cell played);

}  // namespace fruitdrop

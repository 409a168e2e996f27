// Lets a search keep most of a good game, and play one strip of the board again. Moves in distant columns do
// not disturb each other, so an early choice can be changed without giving up all that came after it.
#pragma once

#include <span>
#include <vector>

#include "fruitdrop/core/rules.hpp"

namespace fruitdrop::solver {

/// The first moves of a game, and where they lead.
struct Opening {
    std::vector<Cell> moves;
    Position position;
};

/// Columns of the starting board. It may reach past an edge.
struct Strip {
    int first = 0;
    int width = 0;

    [[nodiscard]] bool holds(Cell cell) const { return cell.x >= first && cell.x < first + width; }
};

/// The fruit that each move of a game takes, up to its largest group.
class Outline {
public:
    /// The first three must outlive it.
    Outline(const Board& board, const Rules& rules, const Style& style, std::span<const Cell> moves);

    /// Plays the first `percent` of those moves again. It leaves out any that takes fruit from `strip`, and
    /// any whose group is then no longer the same.
    [[nodiscard]] Opening around(Strip strip, int percent) const;

private:
    const Board& board_;
    const Rules& rules_;
    const Style& style_;
    /// By where the fruit began.
    std::vector<Group> groups_;
};

}  // namespace fruitdrop::solver

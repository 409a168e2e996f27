// Lets a search keep most of a good game, and play one strip of the board again. Moves in distant columns do
// not disturb each other, so an early choice can be changed without giving up all that came after it.
#pragma once

#include <span>
#include <vector>

#include "fruitdrop/core/rules.hpp"

namespace fruitdrop::solver {

/// An opening is the first moves of a game, with the position that they lead to.
struct Opening {
    std::vector<Cell> moves;
    Position position;
};

/// A strip is a run of columns of the starting board, and may reach past an edge.
struct Strip {
    int first = 0;
    int width = 0;

    [[nodiscard]] bool holds(Cell cell) const { return cell.x >= first && cell.x < first + width; }
};

/// Records the fruit that each move of a game takes, up to the game's largest group.
class Outline {
public:
    /// `board`, `rules` and `style` must outlive the outline.
    Outline(const Board& board, const Rules& rules, const Style& style, std::span<const Cell> moves);

    /// Plays the first `percent` of the recorded moves again. Leaves out any move that takes fruit from
    /// `strip`, and any whose group is then no longer the same.
    [[nodiscard]] Opening around(Strip strip, int percent) const;

private:
    const Board& board_;
    const Rules& rules_;
    const Style& style_;
    /// Each group names its fruit by the cells where they began.
    std::vector<Group> groups_;
};

}  // namespace fruitdrop::solver

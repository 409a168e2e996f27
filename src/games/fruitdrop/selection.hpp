// What the player is aiming at, by pointer or cursor. It holds cells, never groups, so it cannot go stale.
#pragma once

#include <optional>

#include "fruitdrop/core/board.hpp"

namespace fruitdrop {

enum class Clicks { One, Two };

class Selection {
public:
    enum class Press { Nothing, LoneFruit, Selected, Remove };

    /// The pointer is over `cell`, or over none.
    void point_at(std::optional<Cell> cell);

    /// Shows the cursor and steps it, stopping at the edges.
    void move_cursor(int dx, int dy, const Board& board);

    /// Shows the cursor on `cell`, with nothing selected.
    void place_cursor(Cell cell);

    /// What a press on the aimed cell asks for.
    Press press(const Board& board, Clicks clicks);

    /// Drops the selected group, and keeps the cursor on the fruit.
    void board_changed(const Board& board);

    [[nodiscard]] std::optional<Cell> aim() const { return aim_; }
    [[nodiscard]] bool shows_cursor() const { return shows_cursor_; }
    [[nodiscard]] bool has_selected() const { return selected_.has_value(); }

    /// The group to outline: the selected one, else the one aimed at. None for a lone fruit.
    [[nodiscard]] Group marked(const Board& board) const;

private:
    std::optional<Cell> aim_;
    std::optional<Cell> selected_;
    /// Where the cursor appears: the cell last aimed at.
    Cell cursor_;
    bool shows_cursor_ = false;
};

}  // namespace fruitdrop

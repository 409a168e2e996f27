// The cell of a grid that the player is aiming at, with the mouse or with the arrows.
#pragma once

#include <algorithm>

#include "shell/art/grid_layout.hpp"
#include "ui/input.hpp"

namespace fruitdrop {

class GridCursor {
public:
    enum class Edges { Stop, Wrap };

    /// `grid` must outlive the cursor. The mouse's cell is worked out from it, and so follows a resize.
    GridCursor(const GridLayout& grid, Edges edges) : grid_(grid), edges_(edges) {}

    [[nodiscard]] std::optional<Cell> cell() const { return mouse_ ? grid_.cell_at(*mouse_) : placed_; }
    /// Whether the keys have put the cursor where it is, so that it has to be drawn.
    [[nodiscard]] bool is_placed() const { return !mouse_ && placed_; }

    /// Follows the mouse. A touch leaves no cell aimed at, since a finger does not hover.
    void follow(const ui::Pointer& pointer) {
        if (pointer.phase == ui::Pointer::Phase::Leave && !mouse_) return;
        if (const std::optional<Cell> under = grid_.cell_at(pointer.at)) last_ = under;
        mouse_ = pointer.touch ? std::nullopt : std::optional(pointer.at);
        placed_.reset();
    }

    void forget_mouse() { mouse_.reset(); }

    void place(std::optional<Cell> cell) {
        mouse_.reset();
        last_ = placed_ = cell;
    }

    /// The first step starts from a corner, or lands in the middle of a grid whose edges wrap.
    void step(ui::Point direction) {
        const auto [width, height] = grid_.size();
        if (!last_ && edges_ == Edges::Wrap) return place(Cell{width / 2, height / 2});
        const Cell to{last_.value_or(Cell{}).x + direction.x, last_.value_or(Cell{}).y - direction.y};
        place(edges_ == Edges::Wrap ? Cell{(to.x + width) % width, (to.y + height) % height}
                                    : Cell{std::clamp(to.x, 0, width - 1), std::clamp(to.y, 0, height - 1)});
    }

private:
    const GridLayout& grid_;
    Edges edges_;
    std::optional<ui::Point> mouse_;
    std::optional<Cell> placed_;
    /// The arrows go on from the cell that was last aimed at by any means.
    std::optional<Cell> last_;
};

}  // namespace fruitdrop

// The cell of a grid that the player is at, by pointer or by arrows.
#pragma once

#include "shell/art/grid_layout.hpp"

namespace fruitdrop::app {

class GridCursor {
public:
    GridCursor() = default;
    explicit GridCursor(Cell cell) : cell_(cell) {}

    [[nodiscard]] std::optional<Cell> cell() const { return cell_; }

    void place(std::optional<Cell> cell) { cell_ = cell; }

    /// From nowhere it goes to the middle. Past an edge it comes round.
    void step(ui::Point direction, Size size) {
        if (!cell_) return place(Cell{size.width / 2, size.height / 2});
        place(Cell{(cell_->x + direction.x + size.width) % size.width,
                   (cell_->y - direction.y + size.height) % size.height});
    }

private:
    std::optional<Cell> cell_;
};

}  // namespace fruitdrop::app

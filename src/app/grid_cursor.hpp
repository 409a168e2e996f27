// The cell of a grid that the player is at, by pointer or by arrows.
#pragma once

#include "app/grid_layout.hpp"

namespace fruitdrop::app {

class GridCursor {
public:
    [[nodiscard]] std::optional<Cell> cell() const { return cell_; }
    /// The arrows put it there, so nothing else shows where it is.
    [[nodiscard]] bool is_by_keys() const { return by_keys_; }

    void point_at(std::optional<Cell> cell) {
        cell_ = cell;
        by_keys_ = false;
    }

    void place(Cell cell) {
        cell_ = cell;
        by_keys_ = true;
    }

    /// From nowhere it goes to the middle. Past an edge it comes round.
    void step(ui::Point direction, Size size) {
        if (!cell_) return place({size.width / 2, size.height / 2});
        place({(cell_->x + direction.x + size.width) % size.width,
               (cell_->y - direction.y + size.height) % size.height});
    }

private:
    std::optional<Cell> cell_;
    bool by_keys_ = false;
};

}  // namespace fruitdrop::app

// Where a board's cells are on the screen. Cells are squares of whole pixels, so a click maps exactly.
#pragma once

#include <optional>

#include "fruitdrop/core/rules.hpp"
#include "ui/viewport.hpp"

namespace fruitdrop {

class GridLayout {
public:
    GridLayout() = default;
    /// Lays out the largest board that fits in `area`, centred, with cells of at most `most_units`.
    GridLayout(Size size, ui::Rect area, const ui::Viewport& viewport, std::optional<Side> lane_side = {},
               int most_units = 240);

    [[nodiscard]] Size size() const { return size_; }
    void set_card(ui::Rect card) { card_ = card; }
    /// The card is the rounded ground under the board.
    [[nodiscard]] ui::Rect card() const { return card_; }
    [[nodiscard]] ui::Rect grid() const { return grid_; }
    /// The lane is an extra column beside the grid, if one was asked for.
    [[nodiscard]] std::optional<ui::Rect> lane() const { return lane_; }
    [[nodiscard]] int cell_side() const { return cell_side_; }

    [[nodiscard]] GridLayout moved(ui::Point by) const {
        GridLayout other = *this;
        other.card_ = card_.moved(by);
        other.grid_ = grid_.moved(by);
        if (lane_) other.lane_ = lane_->moved(by);
        return other;
    }

    [[nodiscard]] ui::Rect rect_of(Cell cell) const {
        return {grid_.x + cell.x * cell_side_, grid_.bottom() - (cell.y + 1) * cell_side_, cell_side_,
                cell_side_};
    }

    /// Converts a position, given in cells from the grid's bottom left corner, to pixels.
    [[nodiscard]] ui::Point point_at(double x, double y) const {
        return {grid_.x + ui::nearest(x * cell_side_), grid_.bottom() - ui::nearest(y * cell_side_)};
    }

    [[nodiscard]] std::optional<Cell> cell_at(ui::Point point) const {
        if (!grid_.contains(point)) return std::nullopt;
        return Cell{(point.x - grid_.x) / cell_side_, (grid_.bottom() - 1 - point.y) / cell_side_};
    }

private:
    Size size_;
    ui::Rect card_;
    ui::Rect grid_;
    std::optional<ui::Rect> lane_;
    int cell_side_ = 1;
};

}  // namespace fruitdrop

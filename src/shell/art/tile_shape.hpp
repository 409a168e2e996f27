// The outline that the tiles of a group share, with both its outward and its inward corners rounded.
#pragma once

#include <array>
#include <cstdint>

#include "ui/color.hpp"
#include "ui/sdl.hpp"

namespace fruitdrop {

/// Which of a tile's eight neighbours it merges with. Steps are on the screen, with y down.
class Joins {
public:
    Joins() = default;

    template <typename IsJoined>
    explicit Joins(IsJoined is_joined) {
        for (const ui::Point step : kEdges) {
            if (is_joined(step)) bits_ |= bit(step);
        }
        // A diagonal changes the tile only when both edges beside it are joined.
        for (const ui::Point step : kCorners) {
            if (has({step.x, 0}) && has({0, step.y}) && is_joined(step)) bits_ |= bit(step);
        }
    }

    [[nodiscard]] bool has(ui::Point step) const { return (bits_ & bit(step)) != 0; }
    [[nodiscard]] bool turns_in_at(ui::Point corner) const {
        return has({corner.x, 0}) && has({0, corner.y}) && !has(corner);
    }
    [[nodiscard]] std::uint32_t bits() const { return bits_; }

    static constexpr std::array<ui::Point, 4> kEdges{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    static constexpr std::array<ui::Point, 4> kCorners{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

private:
    static constexpr std::uint32_t bit(ui::Point step) {
        return 1U << static_cast<unsigned>(step.x + 1 + 3 * (step.y + 1));
    }

    std::uint32_t bits_ = 0;
};

class TileShape {
public:
    /// Makes a shaded tile for a cell of `side` pixels or, with `grow`, a flat one that much larger all
    /// round.
    TileShape(int side, ui::Color color, int grow = 0);

    /// The places of the tile's pictures are measured from the cell's top left corner.
    [[nodiscard]] ui::Rect body_place() const { return ui::Rect{0, 0, side_, side_}.inset(-grow_); }
    [[nodiscard]] ui::Rect fillet_place(ui::Point corner) const;

    [[nodiscard]] ui::Surface body(Joins joins) const;
    /// Draws the curve that fills an inward corner. It lies mostly in other cells, over their tiles.
    [[nodiscard]] ui::Surface fillet(ui::Point corner) const;

private:
    [[nodiscard]] double depth(Joins joins, ui::Point corner, double x, double y) const;
    [[nodiscard]] ui::Color shade(Joins joins, ui::Point corner, double x, double y) const;

    int side_;
    ui::Color color_;
    int grow_;
    int gap_;
    int lip_;
    double radius_;
};

}  // namespace fruitdrop

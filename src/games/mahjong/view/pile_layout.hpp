// Where Mahjong tiles are on the screen. The pile is seen from the lower right: each layer lies one thickness
// further up and to the left, and a tile shows its right and lower sides. A high tile therefore covers the
// right and lower edges of its neighbours, and never the corner in which a traditional tile has its number.
#pragma once

#include "games/mahjong/mahjong.hpp"
#include "ui/viewport.hpp"

namespace fruitdrop::mahjong {

/// Returns the part of a tile's top that a neighbour on the next layer leaves clear.
ui::Rect picture_in(ui::Rect face, int depth);

/// Returns how far a selected tile moves up and left. More would hide too much of its neighbours.
constexpr int lift_of(int depth) {
    return (depth + 1) / 2;
}

class PileLayout {
public:
    PileLayout() = default;
    /// Lays out the largest pile that fits in `area`, which becomes its card.
    PileLayout(const Layout& layout, ui::Rect area, const ui::Viewport& viewport);

    [[nodiscard]] ui::Rect card() const { return card_; }
    /// Returns the thickness of a tile, in pixels.
    [[nodiscard]] int depth() const { return depth_; }
    [[nodiscard]] ui::Extent tile_size() const { return size_; }
    /// Returns the rectangle of a tile's top.
    [[nodiscard]] ui::Rect face_of(Tile tile) const { return faces_.at(tile); }
    /// Lists the tiles in drawing order, so that each hides only those before it.
    [[nodiscard]] const std::vector<Tile>& back_to_front() const { return order_; }

    /// Finds the tile whose top or side is seen at `point`. The `lifted` tile is the selected one.
    [[nodiscard]] std::optional<Tile> tile_at(ui::Point point, const TileSet& left,
                                              std::optional<Tile> lifted = {}) const;

    /// Finds the tile of `among` that an arrow leads to. Left and right visit them all in reading order.
    [[nodiscard]] Tile tile_toward(Tile from, ui::Point direction, std::vector<Tile> among) const;

private:
    ui::Rect card_;
    ui::Extent size_{2, 2};
    int depth_ = 1;
    std::vector<ui::Rect> faces_;
    /// The arrows go by where each tile would be on the bottom layer, so that a row stays a row.
    std::vector<ui::Point> feet_;
    std::vector<Tile> order_;
};

}  // namespace fruitdrop::mahjong

// Where Mahjong tiles are on the screen. Every layer lies on the same grid, so that no tile hides a part of
// another that it does not lie on. A tile's sides reach out to the lower left, over its neighbours' blank
// margins.
#pragma once

#include "games/mahjong/mahjong.hpp"
#include "ui/screen.hpp"

namespace fruitdrop::mahjong {

/// The part of a tile's top that is clear of its neighbours' sides.
ui::Rect picture_in(ui::Rect face, int depth);

class PileLayout {
public:
    PileLayout() = default;
    /// The largest pile that fits in `area`, which is its card.
    PileLayout(const Layout& layout, ui::Rect area, const ui::Screen& screen);

    [[nodiscard]] ui::Rect card() const { return card_; }
    /// The thickness of a tile.
    [[nodiscard]] int depth() const { return depth_; }
    [[nodiscard]] ui::Extent tile_size() const { return size_; }
    /// The top of a tile.
    [[nodiscard]] ui::Rect face_of(Tile tile) const { return faces_.at(tile); }
    /// Each tile hides only those before it.
    [[nodiscard]] const std::vector<Tile>& back_to_front() const { return order_; }

    [[nodiscard]] std::optional<Tile> tile_at(ui::Point point, const TileSet& left) const;

    /// The tile of `among` that an arrow leads to. Left and right go through them all in reading order.
    [[nodiscard]] Tile tile_toward(Tile from, ui::Point direction, std::vector<Tile> among) const;

private:
    ui::Rect card_;
    ui::Extent size_{2, 2};
    int depth_ = 1;
    std::vector<ui::Rect> faces_;
    std::vector<Tile> order_;
};

}  // namespace fruitdrop::mahjong

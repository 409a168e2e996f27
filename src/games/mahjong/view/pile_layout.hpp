// Where Mahjong tiles are on the screen. They are seen from the lower left, so each layer sits up and right.
#pragma once

#include "games/mahjong/mahjong.hpp"
#include "ui/screen.hpp"

namespace fruitdrop::mahjong {

class PileLayout {
public:
    PileLayout() = default;
    /// The largest pile that fits in `area`, centred in it.
    PileLayout(const Layout& layout, ui::Rect area, const ui::Screen& screen);

    [[nodiscard]] ui::Rect card() const { return card_; }
    /// The thickness of a tile.
    [[nodiscard]] int depth() const { return depth_; }
    [[nodiscard]] ui::Extent tile_size() const { return {2 * half_.w, 2 * half_.h}; }
    /// The top of a tile.
    [[nodiscard]] ui::Rect face_of(Tile tile) const { return faces_.at(tile); }
    /// Each tile hides only those before it.
    [[nodiscard]] const std::vector<Tile>& back_to_front() const { return order_; }

    [[nodiscard]] std::optional<Tile> tile_at(ui::Point point, const TileSet& left) const;

    /// The tile of `among` that an arrow leads to. Left and right go through them all in reading order.
    [[nodiscard]] Tile tile_toward(Tile from, ui::Point direction, std::vector<Tile> among) const;

private:
    ui::Rect card_;
    ui::Extent half_{1, 1};
    int depth_ = 1;
    std::vector<ui::Rect> faces_;
    /// As the faces would be in the bottom layer.
    std::vector<ui::Point> feet_;
    std::vector<Tile> order_;
};

}  // namespace fruitdrop::mahjong

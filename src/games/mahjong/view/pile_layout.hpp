// Where Mahjong tiles are on the screen. They are seen from the lower left, so each layer sits up and right.
#pragma once

#include "games/mahjong/mahjong.hpp"
#include "ui/screen.hpp"

namespace fruitdrop::app {

class PileLayout {
public:
    PileLayout() = default;
    /// The largest pile that fits in `area`, centred in it.
    PileLayout(const mahjong::Layout& layout, ui::Rect area, const ui::Screen& screen);

    [[nodiscard]] ui::Rect well() const { return well_; }
    /// The thickness of a tile.
    [[nodiscard]] int depth() const { return depth_; }
    [[nodiscard]] ui::Extent tile_size() const { return {2 * half_.w, 2 * half_.h}; }
    /// The top of a tile.
    [[nodiscard]] ui::Rect face_of(mahjong::Tile tile) const { return faces_.at(tile); }
    /// Each tile hides only those before it.
    [[nodiscard]] const std::vector<mahjong::Tile>& back_to_front() const { return order_; }

    [[nodiscard]] std::optional<mahjong::Tile> tile_at(ui::Point point, const mahjong::TileSet& left) const;

    /// The tile of `among` that an arrow leads to. Left and right go through them all in reading order.
    [[nodiscard]] mahjong::Tile tile_toward(mahjong::Tile from, ui::Point direction,
                                            std::vector<mahjong::Tile> among) const;

private:
    ui::Rect well_;
    ui::Extent half_{1, 1};
    int depth_ = 1;
    std::vector<ui::Rect> faces_;
    /// As the faces would be in the bottom layer.
    std::vector<ui::Point> feet_;
    std::vector<mahjong::Tile> order_;
};

}  // namespace fruitdrop::app

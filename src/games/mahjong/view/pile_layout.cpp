#include "games/mahjong/view/pile_layout.hpp"

#include <numeric>
#include <tuple>

namespace fruitdrop::mahjong {

PileLayout::PileLayout(const Layout& layout, ui::Rect area, const ui::Screen& screen) : card_(area) {
    // A tile's height and its thickness, as shares of its width. Tiles stretch between these two to fill the
    // room.
    constexpr double kSquattest = 1.2;
    constexpr double kTallest = 1.46;
    constexpr double kThickness = 0.13;
    const std::vector<Place>& places = layout.places();
    const auto [west, east] = std::ranges::minmax(places, {}, &Place::x);
    const auto [north, south] = std::ranges::minmax(places, {}, &Place::y);
    const ui::Extent halves{east.x - west.x + 2, south.y - north.y + 2};
    const ui::Rect room = area.inset(screen.px(4, 8));
    const double widest =
        std::min(room.w / (halves.w + 2 * kThickness), room.h / (halves.h * kSquattest + 2 * kThickness));
    const double half = std::clamp(widest, 1.0, 1.0 * screen.px(56));
    depth_ = std::max(1, ui::nearest(2 * half * kThickness));
    const double half_down = std::clamp(1.0 * (room.h - depth_) / halves.h, half, half * kTallest);
    size_ = {static_cast<int>(2 * half), static_cast<int>(2 * half_down)};

    const ui::Rect pile = area.centred({halves.w * size_.w / 2 + depth_, halves.h * size_.h / 2 + depth_});
    for (const Place place : places) {
        faces_.push_back({pile.x + depth_ + (place.x - west.x) * size_.w / 2,
                          pile.y + (place.y - north.y) * size_.h / 2, size_.w, size_.h});
    }

    order_.resize(places.size());
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::stable_sort(
        order_, {}, [&](Tile tile) { return std::pair(places[tile].z, places[tile].y - places[tile].x); });
}

ui::Rect picture_in(ui::Rect face, int depth) {
    const int rim = std::max(1, depth / 2);
    return {face.x + rim, face.y + depth, face.w - rim - depth, face.h - rim - depth};
}

std::optional<Tile> PileLayout::tile_at(ui::Point point, const TileSet& left) const {
    const auto found = std::find_if(order_.rbegin(), order_.rend(),
                                    [&](Tile tile) { return left[tile] && faces_[tile].contains(point); });
    return found == order_.rend() ? std::nullopt : std::optional(*found);
}

Tile PileLayout::tile_toward(Tile from, ui::Point direction, std::vector<Tile> among) const {
    const auto cost = [&](Tile tile) {
        const ui::Point offset = faces_[tile].corner() - faces_[from].corner();
        if (direction.x == 0) {
            const int ahead = offset.y * direction.y;
            return std::tuple(ahead <= 0, std::abs(ahead) + 2 * std::abs(offset.x), 0);
        }
        const std::pair ahead{offset.y * direction.x, offset.x * direction.x};
        return std::tuple(ahead <= std::pair(0, 0), ahead.first, ahead.second);
    };
    return *std::ranges::min_element(among, {}, cost);
}

}  // namespace fruitdrop::mahjong

#include "games/mahjong/view/pile_layout.hpp"

#include <numeric>
#include <tuple>

namespace fruitdrop::mahjong {

PileLayout::PileLayout(const Layout& layout, ui::Rect area, const ui::Screen& screen) {
    constexpr double kTallness = 1.28;
    constexpr double kThickness = 0.31;
    const std::vector<Place>& places = layout.places();
    const ui::Rect room = area.inset(screen.px(6, 16));
    // From the lower left of the sides to the upper right of the faces, in halves of a tile's width.
    const auto span_of = [&](auto start, double length) {
        const auto [least, most] = std::ranges::minmax(places, {}, start);
        return start(most) - start(least) + length + kThickness;
    };
    const double across = span_of([&](Place place) { return place.x + kThickness * place.z; }, 2);
    const double down =
        span_of([&](Place place) { return kTallness * place.y - kThickness * place.z; }, 2 * kTallness);
    half_.w = std::clamp(static_cast<int>(std::min(room.w / across, room.h / down)), 1, screen.px(46));
    half_.h = static_cast<int>(half_.w * kTallness);
    depth_ = std::max(1, static_cast<int>(half_.w * kThickness));

    for (const Place place : places) {
        feet_.push_back({place.x * half_.w, place.y * half_.h});
        faces_.push_back(
            {feet_.back().x + place.z * depth_, feet_.back().y - place.z * depth_, 2 * half_.w, 2 * half_.h});
    }
    const auto [leftmost, rightmost] = std::ranges::minmax(faces_, {}, &ui::Rect::x);
    const auto [highest, lowest] = std::ranges::minmax(faces_, {}, &ui::Rect::y);
    const ui::Rect pile =
        area.centred({rightmost.right() - leftmost.x + depth_, lowest.bottom() - highest.y + depth_});
    for (ui::Rect& face : faces_) face = face.moved({pile.x + depth_ - leftmost.x, pile.y - highest.y});
    card_ = pile.inset(-screen.px(6, 16));

    order_.resize(places.size());
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::stable_sort(
        order_, {}, [&](Tile tile) { return std::pair(places[tile].z, places[tile].y - places[tile].x); });
}

std::optional<Tile> PileLayout::tile_at(ui::Point point, const TileSet& left) const {
    const auto found = std::find_if(order_.rbegin(), order_.rend(), [&](Tile tile) {
        return left[tile] &&
               (faces_[tile].contains(point) || faces_[tile].moved({-depth_, depth_}).contains(point));
    });
    return found == order_.rend() ? std::nullopt : std::optional(*found);
}

Tile PileLayout::tile_toward(Tile from, ui::Point direction, std::vector<Tile> among) const {
    const auto cost = [&](Tile tile) {
        const ui::Point offset = feet_[tile] - feet_[from];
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

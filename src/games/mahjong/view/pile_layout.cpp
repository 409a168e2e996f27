#include "games/mahjong/view/pile_layout.hpp"

#include <numeric>
#include <tuple>

namespace fruitdrop::mahjong {

PileLayout::PileLayout(const Layout& layout, ui::Rect area, const ui::Viewport& viewport) : card_(area) {
    // A tile's height and thickness are shares of its width. The height stretches to fill the room.
    constexpr double kSquattest = 1.2;
    constexpr double kTallest = 1.46;
    constexpr double kThickness = 0.16;
    // The highest tile covers at most this share of a neighbour's width, so a tall pile has thinner tiles.
    constexpr double kMostCovered = 0.48;
    const std::vector<Place>& places = layout.places();
    const int top_layer = std::ranges::max(places, {}, &Place::z).z;
    const double thickness = std::min(kThickness, kMostCovered / std::max(1, top_layer));

    // The edges are measured in half tiles, and include the room that the lean of a stack takes.
    const auto west_of = [&](Place place) { return place.x - 2 * thickness * place.z; };
    const auto north_of = [&](Place place) { return place.y * kSquattest - 2 * thickness * place.z; };
    const double across = std::ranges::max(places, {}, &Place::x).x + 2 + 2 * thickness -
                          west_of(std::ranges::min(places, {}, west_of));
    const double down = (std::ranges::max(places, {}, &Place::y).y + 2) * kSquattest + 2 * thickness -
                        north_of(std::ranges::min(places, {}, north_of));
    const ui::Rect room = area.inset(viewport.px(4, 8));
    const double half = std::clamp(std::min(room.w / across, room.h / down), 1.0, 1.0 * viewport.px(56));
    const double half_down = std::clamp(room.h / down * kSquattest, half, half * kTallest);
    size_ = {static_cast<int>(2 * half), static_cast<int>(2 * half_down)};
    // A whole number of pixels makes every layer look equally thick.
    const double exact_step = size_.w * thickness;
    const double step = exact_step < 1 ? exact_step : std::floor(exact_step);
    depth_ = std::max(1, static_cast<int>(step));

    for (const Place place : places) {
        const int lean = ui::nearest(step * place.z);
        const ui::Point foot = feet_.emplace_back(ui::Point{place.x * size_.w / 2, place.y * size_.h / 2});
        faces_.push_back({foot.x - lean, foot.y - lean, size_.w, size_.h});
    }
    ui::Rect pile = faces_.front();
    for (const ui::Rect face : faces_) pile = pile.joined(face).joined(face.moved({depth_, depth_}));
    const ui::Point to_middle = area.centred({pile.w, pile.h}).corner() - pile.corner();
    for (ui::Rect& face : faces_) face = face.moved(to_middle);

    order_.resize(places.size());
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::stable_sort(
        order_, {}, [&](Tile tile) { return std::pair(places[tile].z, places[tile].y + places[tile].x); });
}

ui::Rect picture_in(ui::Rect face, int depth) {
    const int rim = std::max(1, face.w / 12);
    const int covered = std::max(rim, depth);
    return {face.x + rim, face.y + rim, face.w - rim - covered, face.h - rim - covered};
}

std::optional<Tile> PileLayout::tile_at(ui::Point point, const TileSet& left,
                                        std::optional<Tile> lifted) const {
    const auto is_hit = [&](Tile tile) {
        if (!left[tile]) return false;
        for (int slice = tile == lifted ? -lift_of(depth_) : 0; slice <= depth_; ++slice) {
            if (faces_[tile].moved({slice, slice}).contains(point)) return true;
        }
        return false;
    };
    const auto found = std::find_if(order_.rbegin(), order_.rend(), is_hit);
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

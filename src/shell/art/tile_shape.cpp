#include "shell/art/tile_shape.hpp"

#include "ui/raster.hpp"

namespace fruitdrop {
namespace {

constexpr double kGapShare = 0.065;
constexpr double kLipShare = 0.045;
constexpr double kRadiusShare = 0.2;
constexpr int kSmallestSideWithGap = 6;

}  // namespace

TileShape::TileShape(int side, ui::Color color, int grow)
    : side_(side),
      color_(color),
      grow_(grow),
      gap_(side < kSmallestSideWithGap ? 0 : std::max(1, ui::nearest(side * kGapShare))),
      lip_(grow > 0 ? 0 : static_cast<int>(side * kLipShare + 0.2)),
      radius_(side * kRadiusShare) {}

/// Returns how far inside the outline a point is, judged from the four cells that meet at `corner`.
double TileShape::depth(Joins joins, ui::Point corner, double x, double y) const {
    // An odd gap is shared unevenly, so that straight edges stay on pixel boundaries.
    const double nudge = gap_ % 2 / 2.0;
    const double inset = gap_ / 2.0 - grow_;
    const double from_side = (corner.x < 0 ? x + nudge : side_ - x - nudge) - inset;
    const double from_end = (corner.y < 0 ? y + nudge : side_ - y - nudge) - inset;

    const bool joins_sideways = joins.has({corner.x, 0});
    const bool joins_upright = joins.has({0, corner.y});
    if (joins.turns_in_at(corner))
        return -ui::depth_in_corner(-from_side, -from_end, std::max(0.0, radius_ + gap_ - grow_));
    if (joins_sideways && joins_upright) return side_;
    if (joins_sideways) return from_end;
    if (joins_upright) return from_side;
    return ui::depth_in_corner(from_side, from_end, radius_ + grow_);
}

/// Tiles are lit from above, with a dark lip along the lower edges and a thin light one along the upper.
ui::Color TileShape::shade(Joins joins, ui::Point corner, double x, double y) const {
    const double inside = depth(joins, corner, x, y);
    if (inside > lip_ + 1) return color_;
    const auto outside_at = [&](double dy) {
        return ui::coverage(inside) - ui::coverage(depth(joins, corner, x, y + dy));
    };
    const ui::Color lipped = ui::mix(color_, ui::kBlack, 0.24 * outside_at(lip_));
    return ui::faded(ui::mix(lipped, ui::kWhite, 0.22 * outside_at(-lip_ / 2.0)), ui::coverage(inside));
}

ui::Surface TileShape::body(Joins joins) const {
    const ui::Rect place = body_place();
    // No outline or lip reaches this far in, even at a corner. A large pop needs many new shapes in one
    // frame.
    const double reach = gap_ + lip_ + 0.3 * (radius_ + grow_) + 2;
    return ui::paint_pixels({place.w, place.h}, [&](double x, double y) {
        if (x > reach && y > reach && x < place.w - reach && y < place.h - reach) return color_;
        const ui::Point corner{2 * x < place.w ? -1 : 1, 2 * y < place.h ? -1 : 1};
        return shade(joins, corner, x + place.x, y + place.y);
    });
}

ui::Rect TileShape::fillet_place(ui::Point corner) const {
    const int inward = (gap_ + 1) / 2 + lip_;
    const int outward = static_cast<int>(radius_) + gap_ / 2 + 1;
    return {corner.x < 0 ? -outward : side_ - inward, corner.y < 0 ? -outward : side_ - inward,
            inward + outward, inward + outward};
}

ui::Surface TileShape::fillet(ui::Point corner) const {
    const Joins all_but_corner([&](ui::Point step) { return step != corner; });
    const ui::Rect place = fillet_place(corner);
    return ui::paint_pixels({place.w, place.h}, [&](double x, double y) {
        return shade(all_but_corner, corner, x + place.x, y + place.y);
    });
}

}  // namespace fruitdrop

#include "games/fruitdrop/view/board/arrow.hpp"

#include "ui/raster.hpp"

namespace fruitdrop {

void draw_arrow(ui::Painter& painter, ui::Point from, ui::Point to, const ArrowStyle& style) {
    const ui::Point way = to - from;
    const double length = std::hypot(way.x, way.y);
    const double head = std::min(2.6 * style.thickness, 0.7 * length);
    const double rim = std::max(1.0, style.thickness / 3.0);
    const ui::Rect box = ui::around(from, {}).joined(ui::around(to, {})).inset(-3 * style.thickness);
    const ui::Point tail = from - box.corner();
    const auto color_at = [&](double x, double y) {
        constexpr double kSine = 0.56;
        constexpr double kCosine = 0.83;
        const double along = ((x - tail.x) * way.x + (y - tail.y) * way.y) / length;
        const double aside = std::abs((x - tail.x) * way.y - (y - tail.y) * way.x) / length;
        const double in_shaft = std::min({style.thickness / 2.0 - aside, along, length - head / 2 - along});
        const double in_head = std::min(along - (length - head), (length - along) * kSine - aside * kCosine);
        const double depth = std::max(in_shaft, in_head);
        return ui::faded(ui::mix(style.rim, style.color, ui::coverage(depth)), ui::coverage(depth + rim));
    };
    const std::int64_t colors = std::int64_t{to_argb(style.rim) & 0xffffffU} << 32U | to_argb(style.color);
    painter.image(painter.images().get({{way.x, way.y, style.thickness, colors}, "arrow"},
                                       [&] {
                                           return ui::paint_pixels({box.w, box.h}, color_at);
                                       }),
                  box.corner());
}

}  // namespace fruitdrop

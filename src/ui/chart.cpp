#include "ui/chart.hpp"

#include <utility>

namespace fruitdrop::ui {

void draw_bar_chart(Painter& painter, const Screen& screen, Rect area, std::span<const int> values,
                    int places, std::size_t marked, int least_top) {
    if (values.empty()) return;
    const Palette& palette = screen.palette();
    const auto [lowest, highest] = std::ranges::minmax(values);
    const int top = std::max(least_top, highest);
    const int bottom = std::min(0, lowest);

    Rect axis = area.cut_left(screen.px(42), screen.px(kSmallGap));
    const TextStyle figure{screen.px(kCaptionText), palette.muted, Align::Right};
    painter.text(std::to_string(top), axis.cut_top(screen.px(16)), figure);
    painter.text(std::to_string(bottom), axis.cut_bottom(screen.px(16)), figure);

    const auto y_of = [&](int value) {
        return area.y + nearest(1.0 * (top - value) * (area.h - 1) / (top - bottom));
    };
    painter.fill({area.x, y_of(0), area.w, screen.px(kHairline)}, palette.track);
    for (int index = 0; const int value : values) {
        const bool is_marked = std::cmp_equal(index, marked);
        Rect bar = area.column(index++, places, screen.px(places > 30 ? 1 : 2.5));
        bar.h = std::max(screen.px(2), std::abs(y_of(value) - y_of(0)));
        bar.y = value >= 0 ? y_of(0) - bar.h : y_of(0);
        painter.rounded(bar, screen.px(kTinyGap),
                        is_marked ? palette.highlight : mix(palette.track, palette.muted, 0.45));
    }
}

}  // namespace fruitdrop::ui

#include "ui/chart.hpp"

#include <cmath>
#include <utility>

namespace fruitdrop::ui {

void draw_bar_chart(Painter& painter, const Viewport& viewport, Rect area, std::span<const int> values,
                    int places, std::size_t marked, int least_top) {
    if (values.empty()) return;
    const Palette& palette = viewport.palette();
    const auto [lowest, highest] = std::ranges::minmax(values);
    const int top = std::max(least_top, highest);
    const int bottom = std::min(0, lowest);

    Rect axis = area.cut_left(viewport.px(42), viewport.px(kSmallGap));
    const TextStyle figure{viewport.px(kCaptionText), palette.muted, Align::Right};
    painter.text(std::to_string(top), axis.cut_top(viewport.px(16)), figure);
    painter.text(std::to_string(bottom), axis.cut_bottom(viewport.px(16)), figure);

    const auto y_of = [&](int value) {
        return area.y + nearest(1.0 * (top - value) * (area.h - 1) / (top - bottom));
    };
    painter.fill({area.x, y_of(0), area.w, viewport.px(kHairline)}, palette.track);
    for (int index = 0; const int value : values) {
        const bool is_marked = std::cmp_equal(index, marked);
        Rect bar = area.column(index++, places, viewport.px(places > 30 ? 1 : 2.5));
        bar.h = std::max(viewport.px(2), std::abs(y_of(value) - y_of(0)));
        bar.y = value >= 0 ? y_of(0) - bar.h : y_of(0);
        painter.rounded(bar, viewport.px(kTinyGap),
                        is_marked ? palette.highlight : mix(palette.track, palette.muted, 0.45));
    }
}

void draw_step_chart(Painter& painter, const Viewport& viewport, Rect area, std::span<const ChartStep> steps,
                     std::size_t cursor) {
    constexpr double kFloor = 0.03;
    const Palette& palette = viewport.palette();
    const int lowest = std::min(0, std::ranges::min(steps, {}, &ChartStep::value).value);
    const int range = std::max(1, std::ranges::max(steps, {}, &ChartStep::value).value - lowest);
    const double last = std::max(1.0, static_cast<double>(steps.size()) - 1);
    const auto x_of = [&](double index) {
        return area.x + nearest(area.w * std::clamp(index / last, 0.0, 1.0));
    };
    const auto y_of = [&](const ChartStep& step) {
        return area.bottom() - nearest(area.h * std::lerp(kFloor, 1.0, 1.0 * (step.value - lowest) / range));
    };

    for (double index = 0; const ChartStep& step : steps) {
        painter.fill({x_of(index - 0.5), y_of(step), x_of(index + 0.5) - x_of(index - 0.5),
                      area.bottom() - y_of(step)},
                     mix(palette.track, palette.muted, 0.2));
        ++index;
    }
    painter.fill(around({x_of(static_cast<double>(cursor)), area.centre().y}, {viewport.px(2), area.h}),
                 palette.text);
    for (double index = 0; const ChartStep& step : steps) {
        if (step.mark)
            painter.disc({x_of(index), y_of(step)}, step.is_grave ? viewport.px(11, 15) : viewport.px(7, 9),
                         *step.mark);
        ++index;
    }
}

}  // namespace fruitdrop::ui

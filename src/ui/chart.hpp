#pragma once

#include <optional>
#include <span>

#include "ui/painter.hpp"
#include "ui/viewport.hpp"

namespace fruitdrop::ui {

/// A bar for each value, from zero, with room for `places` of them. The one at `marked` stands out.
void draw_bar_chart(Painter& painter, const Viewport& viewport, Rect area, std::span<const int> values,
                    int places, std::size_t marked, int least_top = 1);

struct ChartStep {
    int value = 0;
    /// A dot, which is larger where it is grave.
    std::optional<Color> mark{};
    bool is_grave = false;
};

/// Steps rise from zero. The first is at the left edge of `area` and the last at the right. A line stands at
/// `cursor`.
void draw_step_chart(Painter& painter, const Viewport& viewport, Rect area, std::span<const ChartStep> steps,
                     std::size_t cursor);

}  // namespace fruitdrop::ui

#pragma once

#include <optional>
#include <span>

#include "ui/painter.hpp"
#include "ui/viewport.hpp"

namespace fruitdrop::ui {

/// Draws a bar from zero for each value, with room for `places` bars. The one at `marked` stands out.
void draw_bar_chart(Painter& painter, const Viewport& viewport, Rect area, std::span<const int> values,
                    int places, std::size_t marked, int least_top = 1);

struct ChartStep {
    int value = 0;
    /// A step with a mark gets a dot of that colour, which is larger if `is_grave`.
    std::optional<Color> mark{};
    bool is_grave = false;
};

/// Draws steps that rise from zero, from the left edge of `area` to the right, with a line at `cursor`.
void draw_step_chart(Painter& painter, const Viewport& viewport, Rect area, std::span<const ChartStep> steps,
                     std::size_t cursor);

}  // namespace fruitdrop::ui

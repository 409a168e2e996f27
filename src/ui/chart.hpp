#pragma once

#include <span>

#include "ui/painter.hpp"
#include "ui/screen.hpp"

namespace fruitdrop::ui {

/// A bar for each value, from zero, with room for `places` of them. The one at `marked` stands out.
void draw_bar_chart(Painter& painter, const Screen& screen, Rect area, std::span<const int> values,
                    int places, std::size_t marked, int least_top = 1);

}  // namespace fruitdrop::ui

#pragma once

#include "ui/painter.hpp"

namespace fruitdrop {

struct ArrowStyle {
    int thickness = 0;
    ui::Color color;
    /// The rim sets the arrow off from whatever it crosses.
    ui::Color rim;
};

/// Draws a straight arrow in any direction. The two points must differ.
void draw_arrow(ui::Painter& painter, ui::Point from, ui::Point to, const ArrowStyle& style);

}  // namespace fruitdrop

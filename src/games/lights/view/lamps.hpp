// Draws a board of Lights Out.
#pragma once

#include "games/lights/lights.hpp"
#include "shell/art/grid_layout.hpp"
#include "shell/screen/app_context.hpp"
#include "ui/painter.hpp"

namespace fruitdrop::lights {

struct LampMarks {
    /// While lamps fade, this gives the brightness of each, from 0 for off to 1 for on.
    std::function<double(Cell)> glow{};
    /// The lamp that is aimed at is outlined, with the lights that it would flip.
    std::optional<Cell> aim{};
    /// The lamps that a hint advises are starred.
    Group advice{};
};

void draw_lamps(ui::Painter& painter, const ui::Viewport& viewport, const AppContext& context,
                const GridLayout& grid, const Position& position, const LampMarks& marks = {});

}  // namespace fruitdrop::lights

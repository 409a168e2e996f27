// What every board draws over its cells.
#pragma once

#include "shell/art/assets.hpp"
#include "ui/painter.hpp"
#include "ui/viewport.hpp"

namespace fruitdrop {

/// Returns the line thickness for outlines on cells of this size.
int mark_line(const ui::Viewport& viewport, int cell_side);

/// Draws the cursor as two rings, so that one of them stands out on any tile.
void draw_cursor(ui::Painter& painter, const ui::Palette& palette, ui::Rect cell, int line);

/// Draws a sprite on a disc at the cell's corner.
void draw_badge(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect cell, const Assets& assets,
                const std::string& sprite, ui::Color color);

/// Draws a star on the cell's corner, so that advice is not shown by colour alone.
void draw_star(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect cell, const Assets& assets);

/// Marks a cell as advised, with an outline and a star.
void draw_advice(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect cell, const Assets& assets);

}  // namespace fruitdrop

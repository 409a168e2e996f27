// The size and points of the marked group, shown beside it.
#pragma once

#include <optional>
#include <string>

#include "shell/art/grid_layout.hpp"
#include "ui/painter.hpp"

namespace fruitdrop {

std::string group_label(const Group& group, const Rules& rules);

/// A place on the board that touches no fruit of `group`, if there is one.
std::optional<ui::Rect> place_label(ui::Extent size, const Group& group, const GridLayout& layout,
                                    int margin);

/// False if the board has no room for it.
bool draw_group_label(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout,
                      const Group& group, const std::string& text);

}  // namespace fruitdrop

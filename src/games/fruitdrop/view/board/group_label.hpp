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

/// The place of the label that says `text`. It allows for the widest digits, so that it is known before
/// anything is drawn.
std::optional<ui::Rect> place_label(const std::string& text, const Group& group, const GridLayout& layout,
                                    const ui::Viewport& viewport);

void draw_group_label(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect place,
                      const std::string& text);

}  // namespace fruitdrop

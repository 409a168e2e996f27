// The size and points of the marked group, shown beside it.
#pragma once

#include <optional>
#include <string>

#include "pieces/move_events.hpp"
#include "shell/art/grid_layout.hpp"
#include "ui/painter.hpp"

namespace fruitdrop {

std::string group_label(const Struck& struck);

/// Finds the place on the board that lies beside `group`, as high as may be, and hides none of its cells and
/// none of `in_sight`. There may be no such place.
std::optional<ui::Rect> place_label(ui::Extent size, const Group& group, const Group& in_sight,
                                    const GridLayout& layout, int margin);

/// Places the label for `text`. Every digit is taken to be the widest, so no text has to be measured.
std::optional<ui::Rect> place_label(const std::string& text, const Group& group, const Group& in_sight,
                                    const GridLayout& layout, const ui::Viewport& viewport);

void draw_group_label(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect place,
                      const std::string& text);

}  // namespace fruitdrop

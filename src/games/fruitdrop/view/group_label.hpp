// The size and points of the marked group, shown beside it.
#pragma once

#include <optional>
#include <string>

#include "games/fruitdrop/view/board_layout.hpp"
#include "ui/painter.hpp"

namespace fruitdrop::app {

std::string group_label(const Group& group, const Rules& rules);

/// A place on the board that touches no fruit of `group`, if there is one.
std::optional<ui::Rect> place_label(ui::Extent size, const Group& group, const BoardLayout& layout,
                                    int margin);

/// False if the board has no room for it.
bool draw_group_label(ui::Painter& painter, const ui::Screen& screen, const BoardLayout& layout,
                      const Group& group, const std::string& text);

}  // namespace fruitdrop::app

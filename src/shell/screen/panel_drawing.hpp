#pragma once

#include "shell/screen/app_context.hpp"
#include "shell/screen/panel.hpp"
#include "shell/screen/play_layout.hpp"

namespace fruitdrop {

/// Draws all of the panel but its ending and its buttons.
void draw_panel(ui::Painter& painter, const ui::Viewport& viewport, const AppContext& context,
                const PlayLayout& layout, const Panel& panel);

}  // namespace fruitdrop

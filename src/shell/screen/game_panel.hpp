// What the cards beside the board say about a session.
#pragma once

#include "shell/screen/board_view.hpp"

namespace fruitdrop {

void draw_game_panel(ui::Painter& painter, const ui::Viewport& viewport, const PlayLayout& layout,
                     const AppContext& context, const Session& session, BoardView& view);

}  // namespace fruitdrop

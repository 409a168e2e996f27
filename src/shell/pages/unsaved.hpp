// What the window does when the store cannot write, catches up, or has its data replaced.
#pragma once

#include "shell/screen/app_context.hpp"
#include "ui/painter.hpp"

namespace fruitdrop {

/// Draws a mark at the top of any screen.
void draw_unsaved_mark(ui::Painter& painter, const ui::Viewport& viewport);

/// Takes in what has happened to the store since the last call.
void follow_store(AppContext& context);

/// Quits, but asks first if that would lose anything.
void ask_to_quit(AppContext& context);

}  // namespace fruitdrop

// What the window does when the store cannot write, catches up, or has its data replaced.
#pragma once

#include "shell/screen/app_context.hpp"
#include "ui/painter.hpp"

namespace fruitdrop {

/// Draws the mark, at the top of any screen, which warns that progress is not being saved.
void draw_unsaved_mark(ui::Painter& painter, const ui::Viewport& viewport);

/// Reacts to whatever has happened to the store since the last call.
void follow_store(AppContext& context);

/// Quits, but asks first if that would lose anything.
void ask_to_quit(AppContext& context);

}  // namespace fruitdrop

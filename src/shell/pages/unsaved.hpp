// What the player sees while the store has play that it could not write.
#pragma once

#include "shell/screen/app_context.hpp"
#include "ui/painter.hpp"

namespace fruitdrop {

/// Draws a mark at the top of any screen.
void draw_unsaved_mark(ui::Painter& painter, const ui::Screen& screen);

/// Quits, but asks first if that would lose anything.
void ask_to_quit(AppContext& context);

}  // namespace fruitdrop

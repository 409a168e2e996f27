// Fruit Drop's part of the menu, and what it puts on the pages that every game shares.
#pragma once

#include "shell/screen/app_context.hpp"
#include "ui/widgets.hpp"

namespace fruitdrop::app {

std::vector<ui::Button> fruit_drop_menu(Shell& shell);

ui::Picture picture_of(Shell& shell, const Game& game, const Group& marked = {});

}  // namespace fruitdrop::app

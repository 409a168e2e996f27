// The buttons that every game has: beside its board, in its menu and on its ending card.
#pragma once

#include "shell/screen/game_screen.hpp"

namespace fruitdrop {

/// Makes a button that asks run_action() to carry out `action`.
ui::Button request_button(AppContext& context, std::string id, std::string label, ui::Action action);

/// Makes `button` round, with the sprite `icon` on it and its label on a tag below.
ui::Button as_tool(ui::Button button, const AppContext& context, const std::string& icon);
/// Makes the button show only an icon. Its label is still spoken.
ui::Button as_icon(ui::Button button, const AppContext& context, const std::string& icon);
ui::Button menu_button(AppContext& context);

void add_usual_buttons(Panel& panel, GameScreen& screen);

}  // namespace fruitdrop

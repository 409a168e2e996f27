// The buttons that every game has beside its board.
#pragma once

#include "shell/screen/game_screen.hpp"

namespace fruitdrop {

ui::Button restart_button(GameScreen& screen);
/// Makes a button that asks run_action() to carry out `action`.
ui::Button request_button(AppContext& context, std::string id, std::string label, ui::Action action);

/// Each button keeps its place when the game ends, so that a second press does what the first did.
Buttons game_buttons(GameScreen& screen);

}  // namespace fruitdrop

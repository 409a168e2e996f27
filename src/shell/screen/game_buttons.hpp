// The buttons that every game has beside its board.
#pragma once

#include "shell/screen/game_screen.hpp"

namespace fruitdrop {

ui::Button restart_button(GameScreen& screen);
/// A button that leaves its action to run_action().
ui::Button request_button(AppContext& context, std::string id, std::string label, ui::Action action);

/// Each keeps its place when the game ends, so that a second press does what the first did.
Buttons game_buttons(GameScreen& screen);

}  // namespace fruitdrop

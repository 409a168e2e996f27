// Runs the actions, such as opening a page, of the keys that no control on the screen has taken.
#pragma once

#include "shell/screen/game_screen.hpp"

namespace fruitdrop {

/// Returns buttons for one game's options, daily board and scores, and for any actions of its own.
Buttons links_of(GameScreen& game);

void run_action(AppContext& context, ui::Action action);

/// Closes every page and opens Home or, if that is in front already, goes back to the game.
void toggle_home(AppContext& context);

/// Switches to a game that has its own card on Home, and starts afresh if its last attempt is over.
void play_mode(AppContext& context, const GameEntry& entry);

}  // namespace fruitdrop

// Where the keys that no control on the screen has taken lead.
#pragma once

#include "shell/screen/game_screen.hpp"

namespace fruitdrop {

/// The pages and deeds that belong to one game: its options, its daily board, its scores and any of its own.
Buttons links_of(GameScreen& game);

void run_action(AppContext& context, ui::Action action);

/// Closes every page and opens Home or, if that is in front already, goes back to the game.
void toggle_home(AppContext& context);

/// Turns to a game that has a card of its own on Home, and starts afresh if its last attempt is over.
void play_mode(AppContext& context, const GameEntry& entry);

}  // namespace fruitdrop

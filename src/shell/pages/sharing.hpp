// Games in and out of the window. Each says what it did, and a failure leaves the game in progress alone.
#pragma once

#include "shell/screen/app_context.hpp"

namespace fruitdrop::app {

/// The folder, in the data folder.
inline constexpr const char* kSavedGames = "games";

void copy_game(Shell& shell);
void paste_game(Shell& shell);
void open_dropped(Shell& shell, const ui::Dropped& dropped);
void save_game_file(Shell& shell);

}  // namespace fruitdrop::app

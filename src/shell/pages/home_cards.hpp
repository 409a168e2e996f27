// The cards of Home, each with the player's progress as the store has it.
#pragma once

#include <vector>

#include "shell/screen/game_screen.hpp"

namespace fruitdrop {

/// Continue, the Journey and the daily board; then free play, each other mode, and the smaller games.
Buttons home_cards(AppContext& context);

}  // namespace fruitdrop

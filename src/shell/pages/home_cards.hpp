// The cards of Home, each with the player's progress as the store has it.
#pragma once

#include <vector>

#include "shell/screen/game_screen.hpp"

namespace fruitdrop {

/// Makes the cards in order: Continue, Journey, daily board, free play, other modes and smaller games.
Buttons home_cards(AppContext& context);

}  // namespace fruitdrop

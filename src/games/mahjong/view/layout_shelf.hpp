#pragma once

#include "shell/screen/game_screen.hpp"

namespace fruitdrop::mahjong {

/// Shows the game's own layouts, those that the player has opened, and KMahjongg's.
void choose_layout(GameScreen& game);

}  // namespace fruitdrop::mahjong

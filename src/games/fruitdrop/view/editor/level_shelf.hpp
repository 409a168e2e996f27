// The page of the levels that the player has made or received.
#pragma once

#include "shell/screen/game_screen.hpp"

namespace fruitdrop {

void show_level_shelf(AppContext& context);
ui::Button level_shelf_button(AppContext& context);

/// Returns the cards that lead to the editor and to the shelf.
Buttons own_level_cards(AppContext& context);

/// Adds what Fruit Drop's screen offers for making levels, and for a level that is not in the Journey.
void add_own_level_buttons(Panel& panel, GameScreen& screen);

}  // namespace fruitdrop

// What the panel says in every game.
#pragma once

#include "shell/screen/game_screen.hpp"

namespace fruitdrop {

/// Returns the panel from which each view starts.
Panel usual_panel(GameScreen& screen);

/// Returns the ending from which each view starts, or nullopt while the game goes on.
std::optional<Ending> usual_ending(const Session& session);

/// Applies the rules that no view may overrule, such as hiding the time while the clock is turned off.
void finish_panel(Panel& panel, const GameScreen& screen);

}  // namespace fruitdrop

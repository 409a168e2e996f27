// What an attempt is called, wherever it is shown.
#pragma once

#include <string>

#include "engine/session.hpp"
#include "shell/screen/game_entry.hpp"

namespace fruitdrop {

/// Returns the level's name, or else the game's.
std::string attempt_title(const GameType& type, const Game& game, const store::AttemptInfo& info);

/// Says which level, daily board or challenge the attempt is. The text is empty for an ordinary game.
std::string attempt_occasion(const GameEntry& entry, const Game& game, const store::AttemptInfo& info);

/// Returns the figure so far, such as "742 points", "12 moves" or "4:07". A tool has only "Draft".
std::string attempt_progress(const GameType& type, const Game& game, const store::AttemptInfo& info);

}  // namespace fruitdrop

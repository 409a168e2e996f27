#pragma once

#include <span>

#include "shell/screen/game_entry.hpp"

namespace fruitdrop::cli {

/// The first game is the main one: the window opens on it, and its commands need no name before them.
std::span<const GameEntry> all_games();

}  // namespace fruitdrop::cli

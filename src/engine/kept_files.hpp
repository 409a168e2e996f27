// Copies of the layouts and collections that a player has opened, in a folder for each game.
#pragma once

#include "engine/game_type.hpp"
#include "engine/profile.hpp"

namespace fruitdrop {

std::vector<std::filesystem::path> kept_files(const Profile& profile, const GameType& type);

/// Copies `file` to the game's folder unless it is there, and overwrites nothing. A failure becomes a notice.
void keep_file(Profile& profile, const GameType& type, const SourceFile& file);

}  // namespace fruitdrop

// The names of what the data folder holds besides the database, its backups and each game's kept files.
#pragma once

namespace fruitdrop {

inline constexpr const char* kSavedGames = "games";
inline constexpr const char* kOwnThemes = "themes";
inline constexpr const char* kOwnPictureFile = "picture.png";

}  // namespace fruitdrop

// Takes the game on show out of the window: to the clipboard, or to a file.
#pragma once

#include <filesystem>
#include <vector>

#include "shell/screen/app_context.hpp"

namespace fruitdrop {

// Each of these says what it did, or why it could not.
void copy_game(AppContext& context);
void save_game_file(AppContext& context);

/// The files that save_game_file() has written, and any that were put beside them, newest first.
std::vector<std::filesystem::path> saved_files(const AppContext& context);

}  // namespace fruitdrop

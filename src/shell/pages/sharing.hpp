// Copies the game on screen to the clipboard, or saves it as a file.
#pragma once

#include <filesystem>
#include <vector>

#include "shell/screen/app_context.hpp"

namespace fruitdrop {

// Copying and saving tell the player what was done, or why it could not be.
void copy_game(AppContext& context);
void save_game_file(AppContext& context);

/// Lists the files that save_game_file() has written, and any that were put beside them, newest first.
std::vector<std::filesystem::path> saved_files(const AppContext& context);

/// Puts the text on the clipboard, or else says why it could not.
bool copy_text(AppContext& context, const std::string& text);

}  // namespace fruitdrop

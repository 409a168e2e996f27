// Games in and out of the window. A failure leaves the game in progress alone.
#pragma once

#include "shell/screen/app_context.hpp"
#include "ui/input.hpp"

namespace fruitdrop {

/// The folder, in the data folder.
inline constexpr const char* kSavedGames = "games";

/// Turns to the game of `entry` on `text`. Throws an InputError for text that is not such a game.
void open_text(AppContext& context, const GameEntry& entry, std::string_view text,
               const std::string& file_name = "");

// Each of these says what it did, or why it could not.
void copy_game(AppContext& context);
void paste_game(AppContext& context);
void open_dropped(AppContext& context, const ui::Dropped& dropped);
void save_game_file(AppContext& context);

}  // namespace fruitdrop

// Brings a game or a photo into the window. A failure leaves the game in progress alone.
#pragma once

#include <filesystem>
#include <memory>

#include "engine/game.hpp"
#include "shell/screen/app_context.hpp"
#include "ui/input.hpp"

namespace fruitdrop {

struct GameInFile {
    const GameEntry& entry;
    std::unique_ptr<Game> game;
};

/// Reads a file for a look at it, and opens nothing. Throws an InputError.
GameInFile read_game_in(const AppContext& context, const std::filesystem::path& path);

/// Turns to the game of `entry` on `text`. Throws an InputError for text that is not such a game.
void open_text(AppContext& context, const GameEntry& entry, std::string_view text,
               const std::string& file_name = "");

/// Turns to `screen` on `game`, after a question if seeing its moves would cost a best.
void open_game(GameScreen& screen, std::unique_ptr<Game> game);

// Each of these says what it did, or why it could not.
void paste_game(AppContext& context);
void open_dropped(AppContext& context, const ui::Dropped& dropped);

/// Starts to read a photo. Throws an InputError if it is plain at once that this will fail.
void open_picture(AppContext& context, const std::filesystem::path& path);
/// Turns to the game that takes pictures once a photo has been read, or says why it was not.
void poll_own_picture(AppContext& context);

}  // namespace fruitdrop

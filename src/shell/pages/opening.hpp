// Brings a game or a photo into the window. A failure leaves the game in progress alone.
#pragma once

#include <filesystem>
#include <memory>

#include "engine/game.hpp"
#include "shell/screen/app_context.hpp"
#include "ui/input.hpp"

namespace fruitdrop {

/// A list of files or stored games cuts their names to this many characters.
inline constexpr std::size_t kLongestListedName = 28;

struct GameInFile {
    const GameEntry& entry;
    std::unique_ptr<Game> game;
};

/// Reads a file's game for a preview, without opening it. Throws an InputError for a bad file.
GameInFile read_game_in(const AppContext& context, const std::filesystem::path& path);

/// Opens `text` as a game of `entry`. Throws an InputError for text that is not such a game.
void open_text(AppContext& context, const GameEntry& entry, std::string_view text,
               const std::string& file_name = "");

/// Opens `game` on `screen`, but asks first if seeing its moves would cost a best score.
void open_game(GameScreen& screen, std::unique_ptr<Game> game);

/// Makes the button that asks for a file, where the player cannot reach the data folder.
ui::Button choose_file_button(AppContext& context);

// Pasting and dropping tell the player what was opened, or why nothing could be.
void paste_game(AppContext& context);
void open_dropped(AppContext& context, const ui::Dropped& dropped);

/// Starts to read a photo. Throws an InputError at once if the file is no picture, or is too large.
void open_picture(AppContext& context, const std::filesystem::path& path);
/// Once a photo has been read, switches to the game that takes pictures. Reports a photo that failed.
void poll_own_picture(AppContext& context);

}  // namespace fruitdrop

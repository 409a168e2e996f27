// The commands that all games share. The list of games must outlive each.
#pragma once

#include "shell/screen/game_entry.hpp"

namespace fruitdrop::cli {

/// Returns what `fruitdrop` does with no command. Every other command takes its flags too.
Command resume_command(std::span<const GameEntry> games);
Command window_command(std::span<const GameEntry> games, const GameEntry& game);
Command screenshot_command(std::span<const GameEntry> games);
Command export_command(std::span<const GameEntry> games);
Command scores_command(std::span<const GameEntry> games);
Command backup_command(std::span<const GameEntry> games);
Command restore_command(std::span<const GameEntry> games);

/// Runs `work`, and starts the message of a database's error with the path of the one in `folder`.
void with_database_errors(const std::filesystem::path& folder, const std::function<void()>& work);

/// Gives --data-dir, or else the desktop's usual place. Throws if there is neither.
std::filesystem::path data_folder(const Arguments& arguments);

}  // namespace fruitdrop::cli

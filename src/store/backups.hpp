// The copies of the database that the game keeps by itself, one for each of the last few days of play.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "store/database.hpp"

namespace fruitdrop::store {

/// The names of dated backups, and of profiles that a restore has replaced, start with these words.
inline constexpr const char* kDatedPrefix = "fruitdrop-";
inline constexpr const char* kReplacedPrefix = "before-restore-";

std::filesystem::path backups_folder(const std::filesystem::path& folder);

/// Lists the dated backups, newest first.
std::vector<std::filesystem::path> dated_backups(const std::filesystem::path& folder);
/// Returns the newest dated backup that passes SQLite's check, if any does.
std::optional<std::filesystem::path> newest_sound_backup(const std::filesystem::path& folder);

/// Replaces today's backup once the new one is whole, and deletes the oldest. Throws a DatabaseError.
void make_dated_backup(Database& database, const std::filesystem::path& folder);

}  // namespace fruitdrop::store

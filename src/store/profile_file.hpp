// A whole profile as one file, which carries it to another computer. docs/developer/storage.md describes the
// format.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "store/database.hpp"

namespace fruitdrop::store {

inline constexpr const char* kProfileEnding = ".fruitdrop";

struct DataFolder {
    std::filesystem::path path;
    /// Names the files and folders in the data folder that belong to the profile, besides the database.
    std::vector<std::string> entries;
};

/// Returns the bytes of the file that holds `database` and the folder's entries.
std::string pack_profile(Database& database, const DataFolder& folder);

// Judges by its first bytes whether the file is one that pack_profile() made.
bool is_packed_profile(const std::filesystem::path& file);
/// Judges by its first bytes whether the file is a packed profile or a bare database.
bool is_profile_file(const std::filesystem::path& file);

struct UnpackedProfile {
    /// The database is in memory, and has been migrated to the present version.
    Database database;
    /// Holds the bytes of each file, by its path within the data folder.
    std::map<std::filesystem::path, std::string> files;
};

/// Reads a packed profile or a bare database, and checks all of it. Throws an InputError that names the
/// cause.
UnpackedProfile unpack_profile(const std::filesystem::path& file, const DataFolder& folder);

/// Packs what the folder holds into its backups, and then puts `profile` in its place. Returns the file that
/// keeps the old profile, if there was one.
std::optional<std::filesystem::path> restore_profile(UnpackedProfile& profile, const DataFolder& folder);

}  // namespace fruitdrop::store

// The files that SQLite keeps beside a database: the rollback journal, and the write-ahead log of releases
// that wrote database 4 or earlier. A game that is killed leaves one behind. SQLite would apply it to any
// database of that name, even to one that the player has since copied there from another folder.
#pragma once

#include <array>
#include <filesystem>

namespace fruitdrop::store {

inline constexpr const char* kJournalEnding = "-journal";
inline constexpr const char* kLogEnding = "-wal";
inline constexpr std::array kSideEndings{kJournalEnding, kLogEnding, "-shm"};

enum class SideFiles {
    /// There is either nothing to apply, or a journal that belongs to the database.
    Usual,
    /// A write-ahead log holds the database's latest changes.
    OwnLog,
    /// The side files belong to a database that has since been replaced.
    Stray,
};

// uses_log() says whether the database's header asks for a write-ahead log. Neither function changes a file,
// but closing a file gives up the process's locks on it, so call both before connecting.
bool uses_log(const std::filesystem::path& database);
SideFiles judge_side_files(const std::filesystem::path& database);

}  // namespace fruitdrop::store

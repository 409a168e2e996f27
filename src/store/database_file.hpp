// The ways to open the player's database.
#pragma once

#include <filesystem>
#include <optional>

#include "store/database.hpp"

namespace fruitdrop::store {

std::filesystem::path database_path(const std::filesystem::path& folder);

/// A window reads on one connection while another thread writes on the other.
struct Connections {
    Database writer;
    Database reader;
    /// Names the backup, if any, that has just replaced a missing or empty database.
    std::optional<std::filesystem::path> filled_from{};
};

enum class WhenEmpty { UseBackup, StartAfresh };

/// Opens the database, and creates it, restores it from a backup or migrates it as needed. `patience` is how
/// long to wait for another program's lock.
Connections open_file(const std::filesystem::path& folder,
                      std::chrono::milliseconds patience = std::chrono::seconds(2),
                      WhenEmpty when_empty = WhenEmpty::UseBackup);

/// Opens a database that lasts only as long as its connections. It is empty, or a copy of `original`.
Connections open_memory(Database* original = nullptr);

/// Reads `file`, which exists, with whatever log or journal belongs to it.
Database open_for_reading(const std::filesystem::path& file);

/// Opens the database without changing data, even on a read-only disk. If it is missing or empty, reads the
/// backup that open_file() would restore. Returns nothing if nothing has been stored.
std::optional<Database> open_to_read(const std::filesystem::path& folder);

/// Renames the database to a name that is free, and returns that.
std::filesystem::path set_aside(const std::filesystem::path& folder);

}  // namespace fruitdrop::store

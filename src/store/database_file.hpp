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
    /// The backup that has just taken the place of a database that was missing or empty.
    std::optional<std::filesystem::path> filled_from{};
};

enum class WhenEmpty { UseBackup, StartAfresh };

/// Creates it, brings it back from a backup or migrates it, as needed. `patience` is how long it waits for
/// another program's lock.
Connections open_file(const std::filesystem::path& folder,
                      std::chrono::milliseconds patience = std::chrono::seconds(2),
                      WhenEmpty when_empty = WhenEmpty::UseBackup);

/// A database that lasts as long as its connections: empty, or a copy of `original`.
Connections open_memory(Database* original = nullptr);

/// Reads `file`, which exists, with whatever log or journal belongs to it.
Database open_for_reading(const std::filesystem::path& file);

/// Changes no data, and works on a read-only disk. It reads the backup that open_file() would bring back, and
/// there is none if nothing has been stored.
std::optional<Database> open_to_read(const std::filesystem::path& folder);

/// Renames the database to a name that is free, and returns that.
std::filesystem::path set_aside(const std::filesystem::path& folder);

}  // namespace fruitdrop::store

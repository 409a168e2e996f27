#include "store/database_file.hpp"

#include <fmt/format.h>

#include <atomic>
#include <thread>

#include "base/platform.hpp"
#include "store/schema.hpp"

namespace fruitdrop::store {
namespace {

namespace fs = std::filesystem;
using Access = Database::Access;
using Cause = DatabaseError::Cause;

std::string uri_of(const fs::path& folder) {
    std::string uri = "file:";
    // With every byte escaped, no drive, share or question mark can be taken for another part of the URI.
    for (const char byte : fs::absolute(database_path(folder)).string())
        uri += fmt::format("%{:02x}", static_cast<unsigned char>(byte));
    return uri;
}

/// Checking takes time in proportion to the size, so damage in a large file is left to be met in use.
void check_if_small(Database& database, const fs::path& folder) {
    constexpr std::uintmax_t kLargestChecked = 1U << 20U;
    if (fs::file_size(database_path(folder)) > kLargestChecked) return;
    const std::string verdict = database.list(&Row::text, "PRAGMA quick_check(1)").at(0);
    if (verdict != "ok") throw DatabaseError(Cause::Damaged, verdict);
}

/// With a write-ahead log a commit is one append that outlives the process, and readers never wait.
void use_write_ahead_log(Database& database) {
    constexpr int kTries = 50;
    for (int tried = 1;; ++tried) {
        try {
            return database.run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
        } catch (const DatabaseError& error) {
            // SQLite does not wait when two windows that start together both ask for the log.
            if (error.cause() != Cause::Busy || tried == kTries) throw;
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
    }
}

/// For a folder in which the log's index cannot be made. No window can be writing there without one.
Database open_without_index(const fs::path& folder) {
    const fs::path log = database_path(folder) += "-wal";
    if (!fs::exists(log)) return {uri_of(folder) + "?immutable=1", Access::ReadOnly};
    // An immutable file's log is ignored. A sole user keeps the index in memory, and needs no real lock.
    Database database(uri_of(folder) + "?vfs=" + unlocked_sqlite_vfs(), Access::ReadOnly);
    database.run("PRAGMA locking_mode = EXCLUSIVE");
    return database;
}

}  // namespace

fs::path database_path(const fs::path& folder) {
    return folder / "fruitdrop.db";
}

Connections open_file(const fs::path& folder) {
    fs::create_directories(folder);
    Database writer(uri_of(folder), Access::ReadWrite);
    checked_version(writer);
    check_if_small(writer, folder);
    use_write_ahead_log(writer);
    migrate(writer);
    Connections connections{std::move(writer), Database(uri_of(folder), Access::ReadWrite)};
    // The system caches the file already. Without this, memory creeps up by 4 MiB as games are played.
    for (Database* each : {&connections.writer, &connections.reader}) each->run("PRAGMA cache_size = 32");
    return connections;
}

Connections open_memory(Database* original) {
    static std::atomic<int> opened = 0;
    const std::string uri = fmt::format("file:/fruitdrop-{}?vfs=memdb", ++opened);
    Connections connections{Database(uri, Access::ReadWrite), Database(uri, Access::ReadWrite)};
    if (original != nullptr) original->run("VACUUM INTO ?", uri);
    migrate(connections.writer);
    return connections;
}

std::optional<Database> open_to_read(const fs::path& folder) {
    if (!fs::exists(database_path(folder))) return std::nullopt;
    std::optional<Database> database;
    try {
        checked_version(database.emplace(uri_of(folder), Access::ReadOnly));
    } catch (const DatabaseError& error) {
        if (error.cause() != Cause::Other) throw;
        database = open_without_index(folder);
    }
    if (checked_version(*database) == current_version()) return database;
    return open_memory(&*database).reader;
}

fs::path set_aside(const fs::path& folder) {
    const std::string old_name = database_path(folder).string();
    std::string new_name;
    for (int number = 1; new_name.empty() || fs::exists(new_name); ++number) {
        new_name = (folder / fmt::format("fruitdrop-damaged-{}.db", number)).string();
    }
    for (const char* ending : {"-wal", "-shm", ""}) {
        if (fs::exists(old_name + ending)) fs::rename(old_name + ending, new_name + ending);
    }
    return new_name;
}

}  // namespace fruitdrop::store

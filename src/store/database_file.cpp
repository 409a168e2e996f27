#include "store/database_file.hpp"

#include <fmt/format.h>

#include <atomic>
#include <thread>

#include "store/schema.hpp"
#include "text/join.hpp"
#include "text/strings.hpp"

namespace fruitdrop::store {
namespace {

namespace fs = std::filesystem;
using Access = Database::Access;
using Cause = DatabaseError::Cause;

std::string file_uri(const fs::path& file) {
    const std::string path = fs::absolute(file).string();
    return "file://" + replace_all(replace_all(replace_all(path, "%", "%25"), "?", "%3f"), "#", "%23");
}

std::string uri_of(const fs::path& folder) {
    return file_uri(database_path(folder));
}

/// False if the database refused.
template <typename Work>
bool attempt(Work work) {
    try {
        work();
        return true;
    } catch (const DatabaseError&) {
        return false;
    }
}

/// From both ends, a row at a time, so that one bad page loses only the results on it.
/// By the names of its columns, since a file from an earlier release lacks the newer ones.
std::string copy_from_old(Database& database, const char* table) {
    const auto columns = database.list(
        &Row::text,
        "SELECT a.name FROM pragma_table_info(?1, 'main') a JOIN pragma_table_info(?1, 'old') USING (name)",
        table);
    return fmt::format("INSERT OR IGNORE INTO {0} ({1}) SELECT {1} FROM old.{0} WHERE ", table,
                       join(columns, ", "));
}

void salvage_results(Database& database) {
    std::vector<std::int64_t> numbers;
    for (const char* order : {"ASC", "DESC"}) {
        attempt([&] {
            database.for_each(
                [&](Row& row) { numbers.push_back(row.number()); },
                fmt::format("SELECT number FROM old.results NOT INDEXED ORDER BY number {}", order));
        });
    }
    const std::string copy_one = copy_from_old(database, "results") + "number = ?";
    database.run("BEGIN");
    for (const std::int64_t number : numbers) {
        attempt([&] { database.run(copy_one, number); });
    }
    database.run("COMMIT");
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

Database open_read_only(const std::string& uri) {
    Database database(uri, Access::ReadOnly);
    checked_version(database);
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
        database = open_read_only(uri_of(folder));
    } catch (const DatabaseError& error) {
        if (error.cause() != Cause::Other) throw;
        // Where the log's index cannot be made, the file can be read only by promising that it will not
        // change.
        database = open_read_only(uri_of(folder) + "?immutable=1");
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

void salvage(Database& database, const fs::path& damaged) {
    if (!attempt([&] { database.run("ATTACH ? AS old", file_uri(damaged) + "?mode=ro"); })) return;
    for (const char* table : {"settings", "games", "played_boards", "solved_puzzles"}) {
        attempt([&] { database.run(copy_from_old(database, table) + "true"); });
    }
    attempt([&] { salvage_results(database); });
    attempt([&] { database.run("DETACH old"); });
}

}  // namespace fruitdrop::store

#include "store/database_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <thread>

#include "base/files.hpp"
#include "store/backups.hpp"
#include "store/schema.hpp"
#include "store/side_files.hpp"

namespace fruitdrop::store {
namespace {

namespace fs = std::filesystem;
using Access = Database::Access;
using Cause = DatabaseError::Cause;

/// Checking takes time in proportion to the size, so damage in a large file is left to be met in use.
void check_if_small(Database& database, const fs::path& file) {
    constexpr std::uintmax_t kLargestChecked = 1U << 20U;
    if (fs::file_size(file) > kLargestChecked) return;
    if (const auto fault = database.first_fault()) throw DatabaseError(Cause::Damaged, *fault);
}

/// With a rollback journal the database is one whole file between commits, and with full sync a commit
/// outlives a power cut. A write-ahead log that an earlier release left is folded into the file here.
void use_rollback_journal(Database& database, std::chrono::milliseconds patience) {
    constexpr std::chrono::milliseconds kPause{10};
    for (;; patience -= kPause) {
        try {
            // Without spilling, a journal is written in one piece, which is how side_files.cpp reads it.
            return database.run_script(
                "PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = FULL; PRAGMA cache_spill = OFF");
        } catch (const DatabaseError& error) {
            // SQLite does not wait for the lock when two windows switch from the write-ahead log at once.
            if (error.cause() != Cause::Busy || patience < kPause) throw;
            std::this_thread::sleep_for(kPause);
        }
    }
}

/// Renames the side files, and perhaps the database, to the first free name fruitdrop-`sort`-N.db.
fs::path rename_files(const fs::path& folder, const char* sort, bool with_database) {
    std::vector<std::string> endings(kSideEndings.begin(), kSideEndings.end());
    endings.emplace_back();
    std::string name;
    const auto is_taken = [&](const std::string& ending) { return fs::exists(name + ending); };
    for (int number = 1; name.empty() || std::ranges::any_of(endings, is_taken); ++number)
        name = (folder / fmt::format("fruitdrop-{}-{}.db", sort, number)).string();
    if (!with_database) endings.pop_back();
    for (const std::string& ending : endings) {
        const fs::path file = database_path(folder) += ending;
        if (fs::exists(file)) fs::rename(file, name + ending);
    }
    return name;
}

}  // namespace

fs::path database_path(const fs::path& folder) {
    return folder / "fruitdrop.db";
}

Connections open_file(const fs::path& folder, std::chrono::milliseconds patience, WhenEmpty when_empty) {
    const fs::path file = database_path(folder);
    make_private_folder(folder);
    if (judge_side_files(file) == SideFiles::Stray) rename_files(folder, "stray", /*with_database=*/false);
    Database writer(file, Access::ReadWrite);
    writer.set_patience(patience);
    checked_version(writer);
    check_if_small(writer, file);
    use_rollback_journal(writer, patience);
    std::optional<fs::path> backup;
    if (when_empty == WhenEmpty::UseBackup && checked_version(writer) == 0)
        backup = newest_sound_backup(folder);
    if (backup) Database(*backup, Access::ReadWithoutLock).copy_to(writer);
    migrate(writer);
    Connections connections{std::move(writer), Database(file, Access::ReadWrite), backup};
    // The system caches the file already. With SQLite's usual cache, memory creeps up by 4 MiB in play.
    for (Database* each : {&connections.writer, &connections.reader}) each->run("PRAGMA cache_size = 32");
    return connections;
}

Connections open_memory(Database* original) {
    static std::atomic<int> opened = 0;
    const std::string name = fmt::format("fruitdrop-{}", ++opened);
    Connections connections{Database::in_memory(name), Database::in_memory(name)};
    // Copying the pages would copy the mark of a write-ahead log too, which a database in memory cannot have.
    if (original != nullptr) original->run("VACUUM INTO ?", fmt::format("file:/{}?vfs=memdb", name));
    migrate(connections.writer);
    return connections;
}

Database open_for_reading(const fs::path& file) {
    const SideFiles side_files = judge_side_files(file);
    if (side_files == SideFiles::OwnLog) return {file, Access::ReadWithLog};
    if (side_files == SideFiles::Stray || uses_log(file)) return {file, Access::ReadWithoutLock};
    try {
        // The right to write lets SQLite take back a commit that a kill cut short. Where the system refuses
        // that right, SQLite opens the file for reading.
        Database database(file, Access::ReadWrite);
        checked_version(database);
        return database;
    } catch (const DatabaseError& error) {
        if (error.cause() != Cause::Busy) throw;
        return {file, Access::ReadWithoutLock};
    }
}

std::optional<Database> open_to_read(const fs::path& folder) {
    std::optional<Database> database;
    if (fs::exists(database_path(folder))) database = open_for_reading(database_path(folder));
    if (!database || checked_version(*database) == 0) {
        const std::optional<fs::path> backup = newest_sound_backup(folder);
        if (!backup) return std::nullopt;
        database.emplace(*backup, Access::ReadWithoutLock);
    }
    if (checked_version(*database) == current_version()) return database;
    return open_memory(&*database).reader;
}

fs::path set_aside(const fs::path& folder) {
    return rename_files(folder, "damaged", /*with_database=*/true);
}

}  // namespace fruitdrop::store

#include "store/backups.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "base/date.hpp"
#include "base/files.hpp"
#include "store/schema.hpp"

namespace fruitdrop::store {
namespace {

namespace fs = std::filesystem;

bool is_sound(const fs::path& backup) try {
    Database database(backup, Database::Access::ReadWithoutLock);
    return checked_version(database) > 0 && !database.first_fault();
} catch (const DatabaseError&) {
    return false;
}

/// Deletes the drafts that killed programs have left. One under an hour old may be another window's.
void remove_old_drafts(const fs::path& backups) {
    const fs::file_time_type an_hour_ago = fs::file_time_type::clock::now() - std::chrono::hours(1);
    for (const fs::directory_entry& entry : fs::directory_iterator(backups)) {
        if (entry.path().filename().string().starts_with(".draft-") && entry.last_write_time() < an_hour_ago)
            fs::remove(entry.path());
    }
}

}  // namespace

fs::path backups_folder(const fs::path& folder) {
    return folder / "backups";
}

std::vector<fs::path> dated_backups(const fs::path& folder) {
    std::vector<fs::path> backups = newest_files_in(backups_folder(folder));
    std::erase_if(backups, [](const fs::path& file) {
        return !file.filename().string().starts_with(kDatedPrefix) || file.extension() != ".db";
    });
    return backups;
}

std::optional<fs::path> newest_sound_backup(const fs::path& folder) {
    const std::vector<fs::path> backups = dated_backups(folder);
    const auto found = std::ranges::find_if(backups, is_sound);
    return found != backups.end() ? std::optional(*found) : std::nullopt;
}

void make_dated_backup(Database& database, const fs::path& folder) {
    constexpr std::size_t kBackupsKept = 5;
    const fs::path draft = backups_folder(folder) / fmt::format(".draft-{}", std::random_device()());
    std::error_code never_made;
    try {
        // A database that has been emptied must not push out the backups that can bring it back.
        if (checked_version(database) == 0) return;
        make_private_folder(folder);
        fs::create_directory(backups_folder(folder));
        // VACUUM reads every row, so a damaged database fails here and does not replace a sound backup.
        database.run("VACUUM INTO ?", fs::absolute(draft).string());
        sync_file(draft);
        fs::rename(draft,
                   backups_folder(folder) / fmt::format("{}{}.db", kDatedPrefix, date_text(local_today())));
        for (std::vector backups = dated_backups(folder); backups.size() > kBackupsKept; backups.pop_back())
            fs::remove(backups.back());
        remove_old_drafts(backups_folder(folder));
    } catch (const DatabaseError&) {
        fs::remove(draft, never_made);
        throw;
    } catch (const std::runtime_error& error) {
        fs::remove(draft, never_made);
        throw DatabaseError(DatabaseError::Cause::Other, error.what());
    }
}

}  // namespace fruitdrop::store

#include "store/profile_file.hpp"

#include <algorithm>
#include <fstream>

#include "base/date.hpp"
#include "base/files.hpp"
#include "store/backups.hpp"
#include "store/database_file.hpp"
#include "store/schema.hpp"

namespace fruitdrop::store {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kPackedStart = "Fruit Drop backup ";
constexpr std::string_view kBareStart = "SQLite format 3";
constexpr int kPackedVersion = 1;
constexpr std::size_t kLargestProfile = 1000 * kLargestFile;

/// SQLite keeps no checksums, so the first line has one: the 64-bit FNV-1a hash of all that follows it.
std::string first_line_for(std::string_view body) {
    return fmt::format("{}{} {:016x}\n", kPackedStart, kPackedVersion, lasting_hash(body));
}

bool file_starts_with(const fs::path& file, std::string_view start) {
    if (std::error_code unreadable; !fs::is_regular_file(file, unreadable)) return false;
    std::string head(start.size(), '\0');
    std::ifstream(file, std::ios::binary).read(head.data(), std::ssize(head));
    return head == start;
}

/// `depth` keeps a loop of links from being followed for ever.
void pack_files(Database& packed, const fs::path& folder, const fs::path& entry, int depth) {
    if (fs::is_regular_file(folder / entry)) {
        const std::string bytes = with_error_context(
            (folder / entry).string(), [&] { return read_regular_file(folder / entry, kLargestProfile); });
        packed.run("INSERT INTO files VALUES (?, CAST(? AS BLOB))", entry.generic_string(), bytes);
    } else if (depth > 0 && fs::is_directory(folder / entry)) {
        for (const fs::directory_entry& inner : fs::directory_iterator(folder / entry))
            pack_files(packed, folder, entry / inner.path().filename(), depth - 1);
    }
}

InputError damaged_backup() {
    return InputError(tr("this backup is damaged or cut short"));
}

InputError no_backup() {
    return InputError(tr("this is not a Fruit Drop backup"));
}

InputError newer_backup() {
    return InputError(tr("this backup is from a newer release"));
}

Database read_database_in(const fs::path& file) {
    if (file_starts_with(file, kBareStart)) return open_for_reading(file);
    if (!file_starts_with(file, kPackedStart)) {
        // A file that cannot be read at all is refused with the system's cause, which open_to_read() throws.
        if (fs::is_other(file)) throw no_backup();
        fruitdrop::open_to_read(file);
        throw no_backup();
    }
    const std::string bytes = read_regular_file(file, kLargestProfile);
    const std::string_view body = std::string_view(bytes).substr(bytes.find('\n') + 1);
    if (bytes.starts_with(first_line_for(body))) return Database::from_bytes(body);
    const std::size_t version_size = bytes.find(' ', kPackedStart.size()) - kPackedStart.size();
    if (to_number<int>(bytes.substr(kPackedStart.size(), version_size)) > kPackedVersion)
        throw newer_backup();
    throw damaged_backup();
}

/// A name that led out of the profile's own entries could replace any file of the player's.
bool stays_within(const fs::path& path, const DataFolder& folder) {
    return path.has_filename() && !has_any(path.string(), std::string_view("\0", 1)) &&
           std::ranges::count(folder.entries, path.begin()->string()) > 0 &&
           std::count(path.begin(), path.end(), "..") == 0;
}

std::map<fs::path, std::string> take_files(Database& database, const DataFolder& folder) {
    std::map<fs::path, std::string> files;
    database.run("CREATE TABLE IF NOT EXISTS files (path, bytes)");
    database.for_each(
        [&](Row& row) {
            const fs::path path = row.text();
            if (!stays_within(path, folder)) throw damaged_backup();
            files[path] = row.text();
        },
        "SELECT path, bytes FROM files");
    database.run_script("DROP TABLE files; VACUUM");
    return files;
}

/// Returns whether the database has every table, column and index that the game uses, and no trigger.
bool has_own_schema(Database& database) {
    const auto parts_of = [](Database& any) {
        return any.list(
            &Row::text,
            "SELECT s.type || ' ' || s.name || ' ' || ifnull(c.name, '') AS part FROM sqlite_schema s "
            "LEFT JOIN pragma_table_info(s.name) c ORDER BY part");
    };
    Database fresh = open_memory().writer;
    return std::ranges::includes(parts_of(database), parts_of(fresh)) &&
           database.list(&Row::flag, "SELECT 1 FROM sqlite_schema WHERE type = 'trigger'").empty();
}

std::optional<std::string> pack_present_profile(const DataFolder& folder) {
    std::optional<Database> present = open_to_read(folder.path);
    const auto is_there = [&](const std::string& entry) { return fs::exists(folder.path / entry); };
    if (!present && std::ranges::none_of(folder.entries, is_there)) return std::nullopt;
    if (!present) present = open_memory().writer;
    return pack_profile(*present, folder);
}

}  // namespace

std::string pack_profile(Database& database, const DataFolder& folder) {
    constexpr int kDeepest = 4;
    Database packed = open_memory(&database).writer;
    packed.run("CREATE TABLE files (path TEXT PRIMARY KEY, bytes BLOB NOT NULL)");
    for (const std::string& entry : folder.entries) pack_files(packed, folder.path, entry, kDeepest);
    const std::string body = packed.bytes();
    std::string bytes = first_line_for(body) + body;
    check_file_size(bytes.size(), kLargestProfile);
    return bytes;
}

bool is_packed_profile(const fs::path& file) {
    return file_starts_with(file, kPackedStart);
}

bool is_profile_file(const fs::path& file) {
    return is_packed_profile(file) || file_starts_with(file, kBareStart);
}

UnpackedProfile unpack_profile(const fs::path& file, const DataFolder& folder) try {
    Database original = read_database_in(file);
    if (checked_version(original) == 0) throw no_backup();
    if (original.first_fault()) throw damaged_backup();
    UnpackedProfile profile{open_memory(&original).writer, {}};
    if (!has_own_schema(profile.database)) throw no_backup();
    profile.files = take_files(profile.database, folder);
    return profile;
} catch (const DatabaseError& error) {
    if (error.cause() == DatabaseError::Cause::Newer) throw newer_backup();
    throw error.cause() == DatabaseError::Cause::Damaged ? damaged_backup() : no_backup();
}

std::optional<fs::path> restore_profile(UnpackedProfile& profile, const DataFolder& folder) {
    std::optional<std::string> present;
    try {
        present = pack_present_profile(folder);
    } catch (const DatabaseError& error) {
        if (error.cause() != DatabaseError::Cause::Damaged) throw;
        set_aside(folder.path);
        present = pack_present_profile(folder);
    }
    std::optional<fs::path> kept;
    if (present)
        kept = write_new_file(backups_folder(folder.path), kReplacedPrefix + date_text(local_today()),
                              kProfileEnding, *present);

    Database file = open_file(folder.path).writer;
    profile.database.copy_to(file);
    for (const auto& [path, bytes] : profile.files) {
        fs::create_directories((folder.path / path).parent_path());
        write_file(folder.path / path, bytes);
    }
    make_dated_backup(file, folder.path);
    return kept;
}

}  // namespace fruitdrop::store

// https://www.sqlite.org/fileformat2.html gives the offsets that are used here.
#include "store/side_files.hpp"

#include <algorithm>
#include <fstream>

#include "store/database.hpp"

namespace fruitdrop::store {
namespace {

namespace fs = std::filesystem;

/// Returns the four bytes at `offset` as a number, or 0 past the file's end.
std::uint32_t word_at(std::ifstream& file, std::streamoff offset) {
    std::array<char, 4> bytes{};
    file.clear();
    file.seekg(offset).read(bytes.data(), bytes.size());
    std::uint32_t word = 0;
    for (const char byte : bytes) word = word << 8U | static_cast<unsigned char>(byte);
    return word;
}

/// A database's first page counts its commits here.
constexpr std::streamoff kCommitCountOffset = 24;

std::uint32_t header_word(const fs::path& database, std::streamoff offset) {
    std::ifstream file(database, std::ios::binary);
    return word_at(file, offset);
}

/// A journal holds the pages as they were before an unfinished commit. Returns the count of commits on its
/// copy of the first page, if the journal is ready to be applied and has that page.
std::optional<std::uint32_t> commits_before(const fs::path& journal) {
    constexpr std::uint32_t kReadyMark = 0xd9d505f9;
    std::ifstream file(journal, std::ios::binary);
    if (word_at(file, 0) != kReadyMark) return std::nullopt;
    // Each record is a page's number, the page and a checksum.
    const std::streamoff record_size = std::streamoff{word_at(file, 24)} + 8;
    std::streamoff record = word_at(file, 20);
    for (std::uint32_t left = word_at(file, 8); left > 0 && file; --left, record += record_size) {
        if (word_at(file, record) == 1) return word_at(file, record + 4 + kCommitCountOffset);
    }
    return std::nullopt;
}

bool has_stray_journal(const fs::path& database) {
    // The count is read on both sides, because another window may be committing meanwhile.
    const std::uint32_t earlier = header_word(database, kCommitCountOffset);
    const std::optional<std::uint32_t> before = commits_before(fs::path(database) += kJournalEnding);
    const std::uint32_t later = header_word(database, kCommitCountOffset);
    return before && (*before + 1 < earlier || *before > later);
}

/// Lists, sorted, the finished tries and the played boards, neither of which the game ever deletes. Returns
/// nothing if the database is not sound.
std::optional<std::vector<std::string>> lasting_rows(const fs::path& path, Database::Access access) {
    try {
        Database database(path, access);
        if (database.first_fault()) return std::nullopt;
        std::vector<std::string> rows = database.list(
            &Row::text, "SELECT abs(attempt) FROM results UNION SELECT grid FROM played_boards");
        std::ranges::sort(rows);
        return rows;
    } catch (const DatabaseError& error) {
        // A log that cannot be opened may hold anything, so it must not be passed over.
        if (access == Database::Access::ReadWithLog && error.cause() != DatabaseError::Cause::Damaged) throw;
        return std::nullopt;
    }
}

/// A log does not name its database. It counts as stray if applying it to a sound database loses rows.
bool has_stray_log(const fs::path& database) {
    if (!uses_log(database)) return true;
    const auto without_log = lasting_rows(database, Database::Access::ReadWithoutLock);
    if (!without_log) return false;
    const auto with_log = lasting_rows(database, Database::Access::ReadWithLog);
    return !with_log || !std::ranges::includes(*with_log, *without_log);
}

}  // namespace

bool uses_log(const fs::path& database) {
    constexpr std::streamoff kPageSizeAndModeOffset = 16;
    return (header_word(database, kPageSizeAndModeOffset) & 0xffU) == 2;
}

SideFiles judge_side_files(const fs::path& database) {
    if (!fs::exists(database)) return SideFiles::Usual;
    if (has_stray_journal(database)) return SideFiles::Stray;
    const fs::path log = fs::path(database) += kLogEnding;
    if (!fs::exists(log) || fs::is_empty(log)) return SideFiles::Usual;
    return has_stray_log(database) ? SideFiles::Stray : SideFiles::OwnLog;
}

}  // namespace fruitdrop::store

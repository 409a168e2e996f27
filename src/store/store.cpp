#include "store/store.hpp"

#include "store/backups.hpp"

namespace fruitdrop::store {
namespace {

using Cause = DatabaseError::Cause;

bool is_damage(const std::optional<DatabaseError>& error) {
    return error && error->cause() == Cause::Damaged;
}

std::optional<int> schema_count(Database& database) {
    return database.list(&Row::integer, "PRAGMA schema_version").at(0);
}

/// Copies whatever can be read of the file into memory, so that the player still sees it.
Connections copy_in_memory(const std::filesystem::path& folder) {
    try {
        std::optional<Database> readable = open_to_read(folder);
        return open_memory(readable ? &*readable : nullptr);
    } catch (const std::runtime_error&) {
        return open_memory();
    }
}

/// Two windows that start together wait this long for each other.
constexpr std::chrono::milliseconds kPatienceToOpen{1000};
constexpr std::chrono::milliseconds kNoPatience{0};

}  // namespace

Store::Store(std::optional<std::filesystem::path> folder) : folder_(std::move(folder)) {
    use(folder_ ? connect(false, kPatienceToOpen) : std::nullopt);
}

Store::~Store() {
    flush();
    take_problems();
    if (uses_memory_fallback()) try_file_again();
    flush();
    needs_backup_ |= is_writing();
    writer_->finish();
    if (is_on_disk_ && needs_backup_) back_up_now();
}

std::optional<Connections> Store::connect(bool known_damaged, std::chrono::milliseconds patience) {
    try {
        if (known_damaged) return replace_damaged_file(patience);
        Connections connections = open_file(*folder_, patience);
        if (connections.filled_from)
            problems_.push_back({Problem::Type::Lost, connections.filled_from->filename().string()});
        return connections;
    } catch (const DatabaseError& error) {
        if (is_damage(error) && !known_damaged) return connect(true, patience);
        report_failure(
            {error.cause() == Cause::Newer ? Problem::Type::Newer : Problem::Type::CannotSave, error.what()});
    } catch (const std::filesystem::filesystem_error& error) {
        report_failure({Problem::Type::CannotSave, error.code().message()});
    }
    return std::nullopt;
}

/// What is left of the damaged file is newer than the backup, so the backup only fills in what it lacks.
Connections Store::replace_damaged_file(std::chrono::milliseconds patience) {
    const std::filesystem::path kept = set_aside(*folder_);
    problems_.push_back({Problem::Type::Damaged, kept.string()});
    Connections connections = open_file(*folder_, patience, WhenEmpty::StartAfresh);
    Salvaged& salvaged = problems_.back().salvaged;
    salvaged = salvage(connections.writer, kept);
    if (const std::optional<std::filesystem::path> backup = newest_sound_backup(*folder_)) {
        const Salvaged more = salvage(connections.writer, *backup);
        salvaged = {salvaged.results + more.results, salvaged.others + more.others};
    }
    return connections;
}

/// Switches to `file`, or without one to a database in memory, and writes whatever is unsaved to it.
void Store::use(std::optional<Connections> file) {
    ++files_opened_;
    is_on_disk_ = file.has_value();
    next_try_ = Clock::now() + Writer::kBetweenTries;
    if (file) {
        file->reader.set_patience(kNoPatience);
        file->writer.set_patience(Writer::kBetweenTries);
    } else {
        file = folder_ ? copy_in_memory(*folder_) : open_memory();
    }
    connections_ = std::move(file);
    writer_.emplace(connections_->writer);
    schema_count_ = read(schema_count);
    append_writes(unsaved_, std::move(writes_));
    writes_ = std::exchange(unsaved_, {});
    commit();
}

void Store::disconnect() {
    append_writes(unsaved_, writer_->finish());
    writer_.reset();
    connections_.reset();
}

bool Store::was_replaced() {
    if (!is_on_disk_ || has_unsaved() || is_writing()) return false;
    const std::optional<int> count = read(schema_count);
    return count && schema_count_ && count > schema_count_;
}

bool Store::has_lost_file() const {
    std::error_code missing;
    return connections_->reader.has_moved() ||
           std::filesystem::file_size(database_path(*folder_), missing) == 0;
}

void Store::reopen(bool known_damaged) {
    append_writes(unsaved_, writer_->finish());
    // A deleted file can still be read through its connection, so nothing need be lost.
    if (std::error_code unknown; !std::filesystem::exists(database_path(*folder_), unknown)) back_up_now();
    disconnect();
    use(connect(known_damaged, kPatienceToOpen));
}

/// Call this only once the writer has finished, since the backup uses the writer's connection.
void Store::back_up_now() {
    try {
        make_dated_backup(connections_->writer, *folder_);
    } catch (const DatabaseError&) {
        // The earlier backups are still there.
        return;
    }
}

/// A backup holds up the writing of moves for a time that grows with the file, so a large one has fewer.
void Store::back_up_if_due() {
    if (!needs_backup_ || Clock::now() < next_backup_) return;
    constexpr std::uintmax_t kBytesForAMinute = 1U << 20U;
    std::error_code unknown;
    const std::uintmax_t size = std::filesystem::file_size(database_path(*folder_), unknown);
    next_backup_ = Clock::now() + std::chrono::minutes(1 + (unknown ? 0 : size / kBytesForAMinute));
    needs_backup_ = false;
    add_chore([folder = *folder_](Database& database) {
        make_dated_backup(database, folder);
        return false;
    });
}

void Store::try_file_again() {
    next_try_ = Clock::now() + Writer::kBetweenTries;
    std::optional<Connections> file = connect(false, kNoPatience);
    if (!file) return;
    disconnect();
    use(std::move(file));
}

void Store::report_failure(Problem problem) {
    if (!std::exchange(has_told_of_failure_, true)) problems_.push_back(std::move(problem));
}

void Store::run_reading(const std::function<void(Database&)>& reading) {
    try {
        return reading(connections_->reader);
    } catch (const DatabaseError& error) {
        read_failure_ = error;
    }
    if (!is_on_disk_ || read_failure_->cause() != Cause::Busy) return;
    // A commit locks readers out while it waits for the disk, but the file is whole for all except the
    // instant in which its pages are written. What is read then is read again at the next revision.
    try {
        Database unlocked(database_path(*folder_), Database::Access::ReadWithoutLock);
        reading(unlocked);
    } catch (const DatabaseError&) {
        // Only a read that holds the lock can show that the file is damaged.
        return;
    }
}

void Store::hand_over(std::chrono::milliseconds patience) {
    if (uses_memory_fallback()) append_writes(unsaved_, writes_);
    needs_backup_ |= !writes_.empty();
    writer_->commit(std::exchange(writes_, {}), patience);
}

void Store::commit() {
    if (!writes_.empty()) hand_over(kNoPatience);
}

void Store::flush() {
    hand_over(std::chrono::seconds(10));
}

std::vector<Problem> Store::take_problems() {
    const std::optional<DatabaseError> write_failure = writer_->failure();
    const std::optional<DatabaseError> read_failure = std::exchange(read_failure_, std::nullopt);
    if (!is_on_disk_) {
        if (folder_ && Clock::now() >= next_try_) try_file_again();
    } else if (has_lost_file()) {
        // Another window may have met damage first, and the file now in its place is sound.
        reopen(/*known_damaged=*/false);
    } else if (is_damage(write_failure) || is_damage(read_failure)) {
        reopen(/*known_damaged=*/true);
    } else if (write_failure && writer_->is_behind()) {
        report_failure({Problem::Type::CannotSave, write_failure->what()});
    } else if (!is_writing()) {
        has_told_of_failure_ = false;
        back_up_if_due();
    }
    return std::exchange(problems_, {});
}

}  // namespace fruitdrop::store

#include "store/store.hpp"

namespace fruitdrop::store {
namespace {

using Cause = DatabaseError::Cause;

bool is_damage(const std::optional<DatabaseError>& error) {
    return error && error->cause() == Cause::Damaged;
}

/// The player still sees whatever can be read of the file.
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
    if (stands_in_memory()) try_file_again();
    flush();
}

std::optional<Connections> Store::connect(bool known_damaged, std::chrono::milliseconds patience) {
    try {
        if (!known_damaged) return open_file(*folder_, patience);
        const std::filesystem::path kept = set_aside(*folder_);
        problems_.push_back({Problem::Type::Damaged, kept.string()});
        Connections connections = open_file(*folder_, patience);
        problems_.back().salvaged = salvage(connections.writer, kept);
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

/// Turns to `file`, or with none to a database in memory, and gives it whatever is unsaved.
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
    append_writes(unsaved_, std::move(writes_));
    writes_ = std::exchange(unsaved_, {});
    commit();
}

void Store::disconnect() {
    append_writes(unsaved_, writer_->finish());
    writer_.reset();
    connections_.reset();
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
        Database unlocked(database_path(*folder_), Database::Access::ReadAsItLies);
        reading(unlocked);
    } catch (const DatabaseError&) {
        // Only a read that holds the lock can show that the file is damaged.
        return;
    }
}

void Store::hand_over(std::chrono::milliseconds patience) {
    if (stands_in_memory()) append_writes(unsaved_, writes_);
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
    if (stands_in_memory()) {
        if (Clock::now() >= next_try_) try_file_again();
    } else if (is_on_disk_ && (is_damage(write_failure) || is_damage(read_failure))) {
        // Another window may have met the damage first, and the file now in its place is sound.
        const bool is_still_there = !connections_->reader.has_moved();
        disconnect();
        use(connect(is_still_there, kPatienceToOpen));
    } else if (write_failure && writer_->is_behind()) {
        report_failure({Problem::Type::CannotSave, write_failure->what()});
    } else if (!is_writing()) {
        has_told_of_failure_ = false;
    }
    return std::exchange(problems_, {});
}

}  // namespace fruitdrop::store

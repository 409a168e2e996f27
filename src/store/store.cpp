#include "store/store.hpp"

namespace fruitdrop::store {
namespace {

using Cause = DatabaseError::Cause;

bool is_damage(const std::optional<DatabaseError>& error) {
    return error && error->cause() == Cause::Damaged;
}

}  // namespace

Store::Store(std::optional<std::filesystem::path> folder) : folder_(std::move(folder)) {
    open(false);
}

void Store::open(bool known_damaged) {
    ++files_opened_;
    writer_.reset();
    connections_.reset();
    connections_.emplace(folder_ ? connect(known_damaged) : open_memory());
    if (folder_) connections_->reader.set_patience(std::chrono::milliseconds(0));
    writer_.emplace(connections_->writer);
}

void Store::run_reading(const std::function<void(Database&)>& reading) {
    try {
        return reading(connections_->reader);
    } catch (const DatabaseError& error) {
        read_failure_ = error;
    }
    if (!folder_ || read_failure_->cause() != Cause::Busy) return;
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

Connections Store::connect(bool known_damaged) {
    try {
        if (!known_damaged) return open_file(*folder_);
        const std::filesystem::path kept = set_aside(*folder_);
        problems_.push_back({Problem::Type::Damaged, kept.string()});
        Connections connections = open_file(*folder_);
        problems_.back().salvaged = salvage(connections.writer, kept);
        return connections;
    } catch (const DatabaseError& error) {
        if (is_damage(error) && !known_damaged) return connect(true);
        problems_.push_back(
            {error.cause() == Cause::Newer ? Problem::Type::Newer : Problem::Type::CannotSave, error.what()});
    } catch (const std::filesystem::filesystem_error& error) {
        problems_.push_back({Problem::Type::CannotSave, error.code().message()});
    }
    return connect_in_memory();
}

/// The player still sees whatever can be read, and this window's results until it closes.
Connections Store::connect_in_memory() {
    const std::filesystem::path folder = *std::exchange(folder_, std::nullopt);
    try {
        std::optional<Database> readable = open_to_read(folder);
        return open_memory(readable ? &*readable : nullptr);
    } catch (const std::runtime_error&) {
        return open_memory();
    }
}

void Store::commit() {
    if (!writes_.empty()) writer_->commit(std::exchange(writes_, {}), std::chrono::milliseconds(0));
}

void Store::flush() {
    writer_->commit(std::exchange(writes_, {}), std::chrono::seconds(10));
}

std::vector<Problem> Store::take_problems() {
    const std::optional<DatabaseError> write_failure = writer_->failure();
    const std::optional<DatabaseError> read_failure = std::exchange(read_failure_, std::nullopt);
    if (is_damage(write_failure) || is_damage(read_failure)) {
        writes_ = writer_->finish();
        // Another window may have met the damage first, and the file now in its place is sound.
        open(!connections_->writer.has_moved());
        commit();
    } else if (write_failure && !failing_) {
        problems_.push_back({Problem::Type::CannotSave, write_failure->what()});
    }
    failing_ = write_failure.has_value();
    return std::exchange(problems_, {});
}

}  // namespace fruitdrop::store

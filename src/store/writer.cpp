#include "store/writer.hpp"

#include <utility>

namespace fruitdrop::store {
namespace {

void append(std::vector<Write>& earlier, std::vector<Write> later) {
    for (Write& write : later) {
        std::erase_if(earlier, [&](const Write& old) { return old.key == write.key; });
        earlier.push_back(std::move(write));
    }
}

std::optional<DatabaseError> try_to_write(Database& database, const std::vector<Write>& writes) {
    if (writes.empty()) return std::nullopt;
    try {
        database.transaction([&] {
            for (const Write& write : writes) write.run(database);
        });
        return std::nullopt;
    } catch (const DatabaseError& error) {
        return error;
    }
}

}  // namespace

Writer::Writer(Database& database) : thread_([this, &database] { work(database); }) {}

void Writer::commit(std::vector<Write> writes, std::chrono::milliseconds patience) {
    std::unique_lock lock(mutex_);
    append(waiting_, std::move(writes));
    const std::uint64_t ticket = ++asked_;
    changed_.notify_all();
    changed_.wait_for(lock, patience, [&] { return tried_ >= ticket; });
}

void Writer::add_chore(Chore chore) {
    const std::scoped_lock lock(mutex_);
    chores_.push_back(std::move(chore));
    changed_.notify_all();
}

bool Writer::has_work() const {
    return asked_ > tried_ || !chores_.empty() ||
           (failure_ && failure_->cause() == DatabaseError::Cause::Busy);
}

bool Writer::is_busy() const {
    const std::scoped_lock lock(mutex_);
    return has_work();
}

std::optional<DatabaseError> Writer::failure() const {
    const std::scoped_lock lock(mutex_);
    return failure_;
}

std::vector<Write> Writer::finish() {
    if (thread_.joinable()) {
        {
            const std::scoped_lock lock(mutex_);
            stopping_ = true;
        }
        changed_.notify_all();
        thread_.join();
    }
    return std::exchange(waiting_, {});
}

void Writer::work(Database& database) {
    std::unique_lock lock(mutex_);
    for (bool last_round = false; !last_round;) {
        changed_.wait(lock, [&] { return has_work() || stopping_; });
        last_round = stopping_;
        const std::uint64_t ticket = asked_;
        std::vector<Write> writes = std::exchange(waiting_, {});
        const Chore chore = chores_.empty() || last_round || !writes.empty() ? Chore() : chores_.front();
        bool chore_goes_on = false;
        if (chore) writes = {{"", [&](Database& locked) { chore_goes_on = chore(locked); }}};

        lock.unlock();
        std::optional<DatabaseError> failure = try_to_write(database, writes);
        lock.lock();

        if (!failure && !writes.empty()) ++commits_;
        if (chore) {
            if (failure || !chore_goes_on) chores_.erase(chores_.begin());
        } else if (failure) {
            // Chores would keep the thread spinning on a full disk, and they start again with the program.
            if (failure->cause() != DatabaseError::Cause::Busy) chores_.clear();
            append(writes, std::move(waiting_));
            waiting_ = std::move(writes);
        }
        failure_ = std::move(failure);
        tried_ = ticket;
        changed_.notify_all();
    }
}

}  // namespace fruitdrop::store

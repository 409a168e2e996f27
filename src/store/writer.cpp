#include "store/writer.hpp"

#include <utility>

namespace fruitdrop::store {
namespace {

/// Runs `work` with `lock` released, and returns why it failed if it did.
template <typename Work>
std::optional<DatabaseError> try_unlocked(std::unique_lock<std::mutex>& lock, Work work) {
    std::optional<DatabaseError> failure;
    lock.unlock();
    try {
        work();
    } catch (const DatabaseError& error) {
        failure = error;
    }
    lock.lock();
    return failure;
}

}  // namespace

void append_writes(std::vector<Write>& earlier, std::vector<Write> later) {
    for (Write& write : later) {
        if (!write.key.empty())
            std::erase_if(earlier, [&](const Write& old) { return old.key == write.key; });
        earlier.push_back(std::move(write));
    }
}

Writer::Writer(Database& database) : thread_([this, &database] { work(database); }) {}

void Writer::commit(std::vector<Write> writes, std::chrono::milliseconds patience) {
    std::unique_lock lock(mutex_);
    append_writes(waiting_, std::move(writes));
    const std::uint64_t ticket = ++asked_;
    changed_.notify_all();
    // Even a wait of no length would give up the processor in the middle of a frame.
    if (patience.count() > 0) changed_.wait_for(lock, patience, [&] { return tried_ >= ticket; });
}

void Writer::add_chore(Chore chore) {
    const std::scoped_lock lock(mutex_);
    chores_.push_back(std::move(chore));
    changed_.notify_all();
}

bool Writer::has_work() const {
    return asked_ > tried_ || (!chores_.empty() && !is_behind_);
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
    const auto is_called = [&] { return has_work() || stopping_; };
    for (bool last_round = false; !last_round;) {
        if (is_behind_) {
            changed_.wait_for(lock, kBetweenTries, is_called);
        } else {
            changed_.wait(lock, is_called);
        }
        last_round = stopping_;
        const std::uint64_t ticket = asked_;
        if (!waiting_.empty()) {
            write_waiting(database, lock);
        } else if (!chores_.empty() && !last_round) {
            step_chore(database, lock);
        }
        tried_ = ticket;
        changed_.notify_all();
    }
}

void Writer::write_waiting(Database& database, std::unique_lock<std::mutex>& lock) {
    std::vector<Write> writes = std::exchange(waiting_, {});
    failure_ = try_unlocked(lock, [&] {
        database.transaction([&] {
            for (const Write& write : writes) write.run(database);
        });
    });
    is_behind_ = failure_.has_value();
    if (failure_) {
        append_writes(writes, std::move(waiting_));
        waiting_ = std::move(writes);
    } else {
        ++commits_;
    }
}

void Writer::step_chore(Database& database, std::unique_lock<std::mutex>& lock) {
    const Chore chore = chores_.front();
    bool goes_on = false;
    failure_ = try_unlocked(lock, [&] { goes_on = chore(database); });
    if (!failure_) ++commits_;
    if (!goes_on) chores_.erase(chores_.begin());
}

}  // namespace fruitdrop::store

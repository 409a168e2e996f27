// Writes on a thread of its own, so that a slow disk or a lock never holds up a frame.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "store/database.hpp"

namespace fruitdrop::store {

struct Write {
    /// A later write with the same key makes this one needless.
    std::string key;
    std::function<void(Database&)> run;
};

/// One step of a long job, which returns whether there is more to do.
using Chore = std::function<bool(Database&)>;

class Writer {
public:
    /// `database` is the writer's alone until it is destroyed.
    explicit Writer(Database& database);
    ~Writer() { finish(); }
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;

    /// Makes `writes` one transaction, along with any that failed before. Waits at most `patience` for it.
    void commit(std::vector<Write> writes, std::chrono::milliseconds patience);

    /// Runs `chore` step by step whenever nothing else is waiting. A step that fails ends it.
    void add_chore(Chore chore);

    /// Whether it has work in hand. It tries again by itself for as long as another program holds the lock.
    [[nodiscard]] bool is_busy() const;
    /// How many transactions have succeeded.
    [[nodiscard]] std::uint64_t commits() const { return commits_; }

    /// Why the latest transaction failed, if it did.
    [[nodiscard]] std::optional<DatabaseError> failure() const;

    /// Tries once more and stops. Returns what is still unwritten.
    std::vector<Write> finish();

private:
    void work(Database& database);
    [[nodiscard]] bool has_work() const;

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<Write> waiting_;
    std::vector<Chore> chores_;
    std::atomic<std::uint64_t> commits_ = 0;
    std::uint64_t asked_ = 0;
    std::uint64_t tried_ = 0;
    bool stopping_ = false;
    std::optional<DatabaseError> failure_;
    std::thread thread_;
};

}  // namespace fruitdrop::store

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
    /// A later write with the same key makes this one needless. One with an empty key is never dropped.
    std::string key;
    std::function<void(Database&)> run;
};

/// Adds `later` to `earlier`, less the writes that it makes needless.
void append_writes(std::vector<Write>& earlier, std::vector<Write> later);

/// A chore does one step of a long job, in its own transaction, and returns whether there is more to do.
using Chore = std::function<bool(Database&)>;

class Writer {
public:
    /// Writes that have failed are tried again this often.
    static constexpr std::chrono::milliseconds kBetweenTries{500};

    /// `database` is the writer's alone until it is destroyed.
    explicit Writer(Database& database);
    ~Writer() { finish(); }
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;

    /// Makes `writes` one transaction, along with any that failed before. Waits at most `patience` for it.
    void commit(std::vector<Write> writes, std::chrono::milliseconds patience);

    /// Runs `chore` step by step whenever nothing else is waiting. A step that fails ends it.
    void add_chore(Chore chore);

    /// Returns whether the writer has work that it has not yet tried.
    [[nodiscard]] bool is_busy() const;
    /// Returns how many transactions have succeeded.
    [[nodiscard]] std::uint64_t commits() const { return commits_; }

    /// Returns why the latest writes or step of a chore failed, if they did.
    [[nodiscard]] std::optional<DatabaseError> failure() const;
    /// Returns whether some writes have failed, and are not yet stored.
    [[nodiscard]] bool is_behind() const { return is_behind_; }

    /// Tries once more and stops. Returns what is still unwritten.
    std::vector<Write> finish();

private:
    void work(Database& database);
    void write_waiting(Database& database, std::unique_lock<std::mutex>& lock);
    void step_chore(Database& database, std::unique_lock<std::mutex>& lock);
    [[nodiscard]] bool has_work() const;

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<Write> waiting_;
    std::vector<Chore> chores_;
    std::atomic<std::uint64_t> commits_ = 0;
    std::atomic<bool> is_behind_ = false;
    std::uint64_t asked_ = 0;
    std::uint64_t tried_ = 0;
    bool stopping_ = false;
    std::optional<DatabaseError> failure_;
    std::thread thread_;
};

}  // namespace fruitdrop::store

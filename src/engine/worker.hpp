// A background thread for the latest task. A new task stops the one before, and the caller never waits.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>

namespace fruitdrop {

class Worker {
public:
    using Task = std::function<void(const std::stop_token&)>;

    /// Short work that the player is waiting to see must not starve on a busy computer, as a long search may.
    enum class Priority { Low, Usual };

    explicit Worker(Priority priority = Priority::Low) : priority_(priority) {}
    ~Worker() { replace({}); }
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    /// Stops the running task and starts `task`, which may be empty.
    void replace(Task task);

    /// Blocks until the task has ended. Only tests and benchmarks may wait like this.
    void wait_until_idle();

private:
    void work(const std::stop_token& closing);

    Priority priority_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    Task next_;
    bool busy_ = false;
    std::stop_source running_;
    /// The thread is not started until the first task arrives.
    std::jthread thread_;
};

}  // namespace fruitdrop

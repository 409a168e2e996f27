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

    Worker() = default;
    ~Worker() { replace({}); }
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    /// An empty task only stops the one that is running.
    void replace(Task task);

    /// For tests and benchmarks.
    void wait_until_idle();

private:
    void work(const std::stop_token& closing);

    std::mutex mutex_;
    std::condition_variable_any changed_;
    Task next_;
    bool busy_ = false;
    std::stop_source running_;
    /// Started by the first task.
    std::jthread thread_;
};

}  // namespace fruitdrop

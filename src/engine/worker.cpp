#include "engine/worker.hpp"

#include <utility>

#include "base/platform.hpp"

namespace fruitdrop {

void Worker::replace(Task task) {
    const std::scoped_lock lock(mutex_);
    running_.request_stop();
    next_ = std::move(task);
    if (next_ && !thread_.joinable())
        thread_ = std::jthread([this](const std::stop_token& closing) { work(closing); });
    changed_.notify_all();
}

void Worker::wait_until_idle() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return !next_ && !busy_; });
}

void Worker::work(const std::stop_token& closing) {
    if (priority_ == Priority::Low) lower_thread_priority();
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, closing, [&] { return static_cast<bool>(next_); })) {
        running_ = {};
        busy_ = true;
        {
            const Task task = std::exchange(next_, {});
            const std::stop_token stop = running_.get_token();
            lock.unlock();
            try {
                task(stop);
            } catch (const std::exception& error) {
                // Background work is optional, so the game goes on after a task has failed.
                std::fprintf(stderr, "fruitdrop: %s\n", error.what());
            }
            if (!stop.stop_requested()) return_freed_memory();
        }
        lock.lock();
        busy_ = false;
        changed_.notify_all();
    }
}

}  // namespace fruitdrop

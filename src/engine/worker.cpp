#include "engine/worker.hpp"

#include <cstdio>
#include <utility>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace fruitdrop {
namespace {

void give_way_to_frames() {
#ifdef __GLIBC__
    constexpr int kNiceness = 10;
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), kNiceness);
#endif
}

/// glibc would keep a search's memory for the next one.
void return_freed_memory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

}  // namespace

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
    give_way_to_frames();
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
                // Advice is an extra, so the game goes on without it. The next task starts afresh.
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

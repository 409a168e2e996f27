#include "play/worker.hpp"

#include <utility>

#ifdef __GLIBC__
#include <malloc.h>
#include <pthread.h>
#endif

namespace fruitdrop {
namespace {

void give_way_to_frames() {
#ifdef __GLIBC__
    // With a high nice value alone, the window or the display server can still wait out a time slice.
    const sched_param none{};
    pthread_setschedparam(pthread_self(), SCHED_IDLE, &none);
#endif
}

/// By default glibc raises this threshold as large blocks are freed, and then keeps a search's memory for
/// good.
void return_freed_memory() {
#ifdef __GLIBC__
    constexpr int kLargeBlock = 128 * 1024;
    mallopt(M_MMAP_THRESHOLD, kLargeBlock);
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
    return_freed_memory();
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, closing, [&] { return static_cast<bool>(next_); })) {
        running_ = {};
        busy_ = true;
        {
            const Task task = std::exchange(next_, {});
            const std::stop_token stop = running_.get_token();
            lock.unlock();
            task(stop);
        }
        lock.lock();
        busy_ = false;
        changed_.notify_all();
    }
}

}  // namespace fruitdrop

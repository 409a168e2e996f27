// Runs one computation at a time on a background thread, and hands over the answer of the latest.
#pragma once

#include <optional>
#include <utility>

#include "engine/worker.hpp"

namespace fruitdrop {

template <typename Answer>
class BackgroundResult {
public:
    /// `on_answer` is called on the background thread.
    explicit BackgroundResult(std::function<void()> on_answer,
                              Worker::Priority priority = Worker::Priority::Low)
        : on_answer_(std::move(on_answer)), worker_(priority) {}

    /// Cancels the previous computation and starts `think`, which must hold copies of all that it uses.
    void ask(std::function<Answer(const std::stop_token&)> think) {
        forget();
        worker_.replace(
            [this, think = std::move(think)](const std::stop_token& stop) { offer(think(stop), stop); });
    }

    /// Lets a computation that is still running publish its answer so far.
    void offer(Answer answer, const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        if (stop.stop_requested()) return;
        answer_ = std::move(answer);
        lock.unlock();
        on_answer_();
    }

    void forget() {
        worker_.replace({});
        take();
    }

    /// Gives the answer once, as soon as it is ready.
    std::optional<Answer> take() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(answer_, std::nullopt);
    }

    void wait_until_idle() { worker_.wait_until_idle(); }

private:
    std::function<void()> on_answer_;
    std::mutex mutex_;
    std::optional<Answer> answer_;
    /// The worker is declared last, so that its thread ends before the other members are destroyed.
    Worker worker_;
};

}  // namespace fruitdrop

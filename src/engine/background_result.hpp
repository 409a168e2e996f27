// One question at a time, answered in the background.
#pragma once

#include <future>
#include <memory>
#include <optional>

#include "engine/worker.hpp"

namespace fruitdrop {

template <typename Answer>
class Pondering {
public:
    /// `on_answer` is called on the worker's thread.
    Pondering(Worker& worker, std::function<void()> on_answer)
        : worker_(worker), on_answer_(std::move(on_answer)) {}
    ~Pondering() { forget(); }
    Pondering(const Pondering&) = delete;
    Pondering& operator=(const Pondering&) = delete;

    /// Drops the last question. `think` must hold copies of all that it uses.
    void ask(std::function<Answer(const std::stop_token&)> think) {
        const auto promise = std::make_shared<std::promise<Answer>>();
        answer_ = promise->get_future();
        worker_.replace(
            [promise, think = std::move(think), on_answer = on_answer_](const std::stop_token& stop) {
                Answer answer = think(stop);
                if (stop.stop_requested()) return;
                promise->set_value(std::move(answer));
                on_answer();
            });
        promise_ = promise;
    }

    void forget() {
        if (answer_.valid()) worker_.replace({});
        answer_ = {};
    }

    [[nodiscard]] bool is_busy() const { return answer_.valid(); }

    /// The answer, once.
    std::optional<Answer> take() {
        if (!is_busy() || answer_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            return std::nullopt;
        return answer_.get();
    }

private:
    Worker& worker_;
    std::function<void()> on_answer_;
    /// Held here too, so that a task that is stopped from elsewhere does not leave the promise broken.
    std::shared_ptr<std::promise<Answer>> promise_;
    std::future<Answer> answer_;
};

}  // namespace fruitdrop

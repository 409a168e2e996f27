// The attempt being played, and the ones before it that Undo can still reach.
#pragma once

#include <span>
#include <vector>

#include "engine/attempt.hpp"

namespace fruitdrop {

class RecentGames {
public:
    static constexpr std::size_t kKept = 10;

    /// Lists the attempts, oldest first.
    [[nodiscard]] std::span<const Attempt> all() const { return attempts_; }
    std::span<Attempt> all() { return attempts_; }
    [[nodiscard]] std::size_t index() const { return current_; }
    [[nodiscard]] const Attempt& current() const { return attempts_.at(current_); }
    Attempt& current() { return attempts_.at(current_); }
    [[nodiscard]] bool has_later() const { return current_ + 1 < attempts_.size(); }

    void go_to(std::size_t index) { current_ = index; }
    /// Appends `attempt` and makes it current. If the list is then too long, another attempt is dropped.
    void add(Attempt attempt);
    /// Removes an attempt. If it was the current one, the attempt before it becomes current.
    void remove(std::size_t index);
    /// Puts the current attempt last. Later ones are dropped like undone moves, unless they have been played.
    void make_current_latest();

private:
    std::vector<Attempt> attempts_;
    std::size_t current_ = 0;
};

}  // namespace fruitdrop

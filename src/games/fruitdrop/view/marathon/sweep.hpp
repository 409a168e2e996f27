// The end of a stage, in which the leftovers pop one by one while the bonus counts down.
#pragma once

#include <algorithm>
#include <span>

#include "pieces/position.hpp"
#include "shell/art/cue.hpp"

namespace fruitdrop {

class Sweep {
public:
    /// Plans to take the fruit of `position` from the top down. With no beat in `cue`, that takes no time.
    Sweep(FruitPosition position, const Cue& cue) : position_(std::move(position)), start_(cue.start) {
        for (int y = position_.board.height(); y-- > 0;) {
            for (int x = 0; x < position_.board.width(); ++x) {
                const Thing thing = position_.at({x, y});
                if (thing.kind != kEmpty || thing.is_loose_fruit()) fruit_.push_back(thing);
            }
        }
        // A long sweep hurries, so that none takes more than six beats.
        step_ = cue.beats(std::min(0.5, 6.0 / static_cast<double>(fruit_.size() + 1)));
        end_ = start_ + step_ * static_cast<int>(fruit_.size()) + cue.beats(3);
    }

    /// Takes the fruit whose time has come off the board, and returns it.
    std::span<const Thing> advance(ui::Time now) {
        const int first = popped_;
        for (; popped_ < std::ssize(fruit_) && now >= start_ + step_ * (popped_ + 1); ++popped_)
            position_.put({fruit_.begin()[popped_].cell});
        is_done_ |= now >= end_;
        return {fruit_.begin() + first, fruit_.begin() + popped_};
    }
    void skip() { advance(end_); }

    [[nodiscard]] const FruitPosition& position() const { return position_; }
    [[nodiscard]] int popped() const { return popped_; }
    [[nodiscard]] bool has_popped_all() const { return popped_ == std::ssize(fruit_); }
    [[nodiscard]] bool is_done() const { return is_done_; }
    [[nodiscard]] ui::Time start() const { return start_; }
    [[nodiscard]] ui::Time end() const { return end_; }

private:
    FruitPosition position_;
    std::vector<Thing> fruit_;
    int popped_ = 0;
    bool is_done_ = false;
    ui::Time start_;
    ui::Time step_{0};
    ui::Time end_{0};
};

}  // namespace fruitdrop

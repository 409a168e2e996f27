// Animations are functions of the time, so a late frame skips ahead and never drifts.
#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>

namespace fruitdrop::ui {

/// A time is a moment since the program started, or a duration.
using Time = std::chrono::milliseconds;

inline constexpr Time kNever = Time::max();

/// Returns 0 until `start`, and rises evenly to 1 at `start + length`.
inline double progress(Time now, Time start, Time length) {
    if (now >= start + length) return 1;
    if (now <= start) return 0;
    return std::chrono::duration<double>(now - start) / length;
}

constexpr double ease_out(double t) {
    return 1 - (1 - t) * (1 - t) * (1 - t);
}

constexpr double ease_in_out(double t) {
    return t * t * (3 - 2 * t);
}

/// Returns when a thing that moves until `end` next needs drawing.
constexpr Time moving_until(Time end, Time now) {
    return now < end ? now : kNever;
}

/// A tween is a number that glides to each new target.
class Tween {
public:
    explicit Tween(double value = 0) : from_(value), to_(value) {}

    void move_to(double target, Time now, Time length) {
        if (target == to_) return;
        from_ = at(now);
        to_ = target;
        start_ = now;
        length_ = length;
    }

    [[nodiscard]] double target() const { return to_; }

    [[nodiscard]] double at(Time now) const {
        return std::lerp(from_, to_, ease_out(progress(now, start_, length_)));
    }
    [[nodiscard]] Time next_change(Time now) const { return moving_until(start_ + length_, now); }

private:
    double from_;
    double to_;
    Time start_{0};
    Time length_{0};
};

}  // namespace fruitdrop::ui

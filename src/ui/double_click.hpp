#pragma once

#include <cstdlib>

#include "ui/geometry.hpp"
#include "ui/tween.hpp"

namespace fruitdrop::ui {

/// A hand that is holding still shakes by up to this many units.
inline constexpr int kPointerSlack = 4;

/// Spots the second half of a double click, which would act on something that the player has not seen.
class DoubleClickGuard {
public:
    /// Starts the guard, when a press at `at` has just changed what is under the pointer.
    void arm(Point at, Time now) {
        at_ = at;
        until_ = now + kInterval;
    }

    void disarm() { until_ = Time::min(); }

    /// Ends the guard if the pointer has moved by more than `slack` pixels, which a shaking hand would not.
    void pointer_moved(Point at, int slack) {
        if (std::abs(at.x - at_.x) > slack || std::abs(at.y - at_.y) > slack) disarm();
    }

    [[nodiscard]] bool blocks(Time now) const { return now <= until_; }

private:
    static constexpr Time kInterval{250};

    Point at_;
    Time until_ = Time::min();
};

}  // namespace fruitdrop::ui

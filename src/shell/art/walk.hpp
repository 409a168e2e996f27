// A walk along a road, as a function of the time.
#pragma once

#include "ui/tween.hpp"

namespace fruitdrop {

struct Walk {
    static constexpr ui::Time kStride{170};

    /// Both ends are positions on the road.
    double from = 0;
    double to = 0;
    ui::Time start{0};
    ui::Time length{0};

    /// Returns how long a walk takes at the usual speed. A long one is hurried, and a short one is drawn out.
    static ui::Time usual_length(double distance) {
        constexpr double kMillisecondsPerUnit = 4.5;
        constexpr ui::Time kShortest{500};
        constexpr ui::Time kLongest{1800};
        return std::clamp(ui::Time(std::lround(std::abs(distance) * kMillisecondsPerUnit)), kShortest,
                          kLongest);
    }

    [[nodiscard]] ui::Time end() const { return start + length; }
    [[nodiscard]] double at(ui::Time now) const {
        return std::lerp(from, to, ui::progress(now, start, length));
    }
    /// Counts the strides so far. The fraction is how far the present one has come.
    [[nodiscard]] double strides(ui::Time now) const {
        return std::chrono::duration<double>(now - start) / kStride;
    }
};

}  // namespace fruitdrop

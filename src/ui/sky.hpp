// The background: a gradient under three layers of stars.
#pragma once

#include <vector>

#include "ui/tween.hpp"
#include "ui/viewport.hpp"

namespace fruitdrop::ui {

class Painter;

class Sky {
public:
    Sky();

    /// Sends the stars to their place for a pointer at `at`, in the scene that is `depth` from the first.
    void drift(Point at, Rect area, int depth, Time now);

    void draw(Painter& painter, const Viewport& viewport, Time now) const;
    [[nodiscard]] Time next_change(Time now) const {
        return std::min(x_.next_change(now), y_.next_change(now));
    }

private:
    struct Star {
        /// A star's place is given as fractions of the window's width and height.
        double x;
        double y;
        /// The layer runs from 1, the farthest, to 3.
        int layer;
    };

    std::vector<Star> stars_;
    Tween x_;
    Tween y_;
};

}  // namespace fruitdrop::ui

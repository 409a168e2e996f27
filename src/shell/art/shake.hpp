// The shudder of a board after a large pop or a burst.
#pragma once

#include <numbers>

#include "ui/tween.hpp"
#include "ui/viewport.hpp"

namespace fruitdrop {

struct Shake {
    ui::Time start{0};
    ui::Time length{0};
    double units = 0;

    [[nodiscard]] ui::Time end() const { return start + length; }

    [[nodiscard]] ui::Point offset(const ui::Viewport& viewport, ui::Time now) const {
        const double age = ui::progress(now, start, length);
        const double reach = viewport.px(units) * (1 - age);
        // The two directions swing at different rates, so that the board does not keep to one line.
        return {ui::nearest(reach * std::sin(7 * std::numbers::pi * age)),
                ui::nearest(0.7 * reach * std::sin(10 * std::numbers::pi * age))};
    }
};

}  // namespace fruitdrop

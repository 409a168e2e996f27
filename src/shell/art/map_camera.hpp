// Which part of a map's painting is in the window. A tall, wide or small window shows only some of it.
#pragma once

#include <vector>

#include "ui/tween.hpp"
#include "ui/viewport.hpp"

namespace fruitdrop {

/// A `spot` is a point in the painting's own units. All else is in the window's pixels.
class MapCamera {
public:
    /// Scales the painting to cover `stage`, and further if its stops would be too small to press. `cards`
    /// lie over the painting. Returns whether the camera has been set anew.
    bool fit(const ui::Viewport& viewport, ui::Rect stage, std::vector<ui::Rect> cards);
    /// Pans as little as it takes to show the spot and what is near it. Before the first fit(), it does
    /// nothing.
    void look_at(ui::Point spot, ui::Time now, ui::Time length);
    void drag(ui::Point by, ui::Time now);

    /// Returns where the whole painting lies.
    [[nodiscard]] ui::Rect frame(ui::Time now) const;
    [[nodiscard]] ui::Point to_window(ui::Point spot, ui::Time now) const;
    [[nodiscard]] int px(double units) const { return ui::nearest(units * scale_); }
    /// Whether all of `box` is on the stage, and under no card.
    [[nodiscard]] bool shows(ui::Rect box) const;
    [[nodiscard]] ui::Time next_change(ui::Time now) const;

private:
    [[nodiscard]] ui::Extent size() const { return {px(ui::kUsualWindow.w), px(ui::kUsualWindow.h)}; }
    [[nodiscard]] ui::Point target() const { return {ui::nearest(x_.target()), ui::nearest(y_.target())}; }
    /// Returns the nearest corner from which the painting covers the stage.
    [[nodiscard]] ui::Point covering(ui::Point corner) const;
    void move_to(ui::Point corner, ui::Time now, ui::Time length);

    ui::Rect stage_;
    std::vector<ui::Rect> cards_;
    double scale_ = 1;
    ui::Tween x_;
    ui::Tween y_;
};

}  // namespace fruitdrop

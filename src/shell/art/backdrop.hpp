// The picture of a place. One takes a tenth of a second to rasterise, so that happens in the background.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "engine/background_result.hpp"
#include "shell/art/assets.hpp"
#include "ui/painter.hpp"

namespace fruitdrop {

struct BackdropStyle {
    /// Laid over the picture, as thickly as its alpha says.
    ui::Color veil{0, 0, 0, 0};
    /// Of the two upper corners.
    int radius = 0;
};

/// It keeps one picture, so a frame may draw only one.
class Backdrop {
public:
    Backdrop(const Assets& assets, std::function<void()> wake) : assets_(assets), picture_(std::move(wake)) {}

    /// Covers `box` with the middle of the picture. Until that is ready, it draws nothing.
    void draw(ui::Painter& painter, const std::string& place, ui::Rect box, const BackdropStyle& style = {});

    /// For tests and benchmarks.
    void wait_until_idle() { picture_.wait_until_idle(); }

private:
    const Assets& assets_;
    ui::ImageKey key_;
    bool is_asked_ = false;
    BackgroundResult<ui::Surface> picture_;
};

}  // namespace fruitdrop

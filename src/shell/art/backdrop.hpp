// Draws a chapter's backdrop. Rasterising one takes a tenth of a second, so it happens in the background.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "engine/background_result.hpp"
#include "shell/art/assets.hpp"
#include "ui/painter.hpp"

namespace fruitdrop {

struct BackdropStyle {
    /// The veil is a colour laid over the picture, as strongly as its alpha says.
    ui::Color veil{0, 0, 0, 0};
    /// The radius rounds only the two upper corners.
    int radius = 0;
};

/// A Backdrop caches one picture, so each frame may draw only one place with it.
class Backdrop {
public:
    Backdrop(const Assets& assets, std::function<void()> wake) : assets_(assets), picture_(std::move(wake)) {}

    /// Covers `box` with the middle of the picture, or draws nothing until the picture is ready.
    void draw(ui::Painter& painter, const std::string& place, ui::Rect box, const BackdropStyle& style = {});

    /// Blocks until the picture is ready. Only tests and benchmarks may wait like this.
    void wait_until_idle() { picture_.wait_until_idle(); }

private:
    const Assets& assets_;
    ui::ImageKey key_;
    bool is_asked_ = false;
    BackgroundResult<ui::Surface> picture_;
};

}  // namespace fruitdrop

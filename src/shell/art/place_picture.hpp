// The painting of a place, at one size. Rasterising it takes a tenth of a second, so that happens in the
// background.
#pragma once

#include <functional>
#include <string>

#include "engine/background_result.hpp"
#include "shell/art/assets.hpp"
#include "ui/painter.hpp"

namespace fruitdrop {

/// Names the painting of a place with its road in it. The name may be used wherever the place's own is.
std::string map_of(const std::string& place);

/// A PlacePicture works on one picture at a time, so each frame may ask it for only one.
class PlacePicture {
public:
    PlacePicture(const Assets& assets, std::function<void()> wake)
        : assets_(assets), picture_(std::move(wake), Worker::Priority::Usual) {}

    /// Returns the middle of the painting, scaled to cover `size`, or null until that is ready. The radius
    /// rounds only the two upper corners.
    const ui::Image* get(ui::Painter& painter, const std::string& place, ui::Extent size, int radius = 0);
    /// Returns the image cache's key for the picture that was last asked for.
    [[nodiscard]] const ui::ImageKey& key() const { return key_; }

    /// Blocks until the picture is ready. The window never waits like this.
    void wait_until_idle() { picture_.wait_until_idle(); }

private:
    const Assets& assets_;
    ui::ImageKey key_;
    bool is_asked_ = false;
    BackgroundResult<ui::Surface> picture_;
};

}  // namespace fruitdrop

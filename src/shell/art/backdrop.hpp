// What lies behind every screen: the painting of a place, or a plain sky.
#pragma once

#include "shell/art/place_picture.hpp"
#include "ui/sky.hpp"

namespace fruitdrop {

/// This name stands for the plain sky wherever a place is named.
inline constexpr const char* kPlainSky = "sky";

class Backdrop {
public:
    Backdrop(const Assets& assets, std::function<void()> wake) : picture_(assets, std::move(wake)) {}

    /// Covers the window with a place. The earlier place stays until the new one is ready, and then gives
    /// way to it over the time `fade`.
    void draw(ui::Painter& painter, const ui::Viewport& viewport, const std::string& place, ui::Time now,
              ui::Time fade);
    [[nodiscard]] ui::Time next_change(ui::Time now) const;

    /// Asks for the place as a map, with its road. The whole painting lies in `frame`, which may reach beyond
    /// the window. This lasts until another screen comes to the front.
    void lay_map(std::optional<ui::Rect> frame) { map_frame_ = frame; }
    [[nodiscard]] bool shows_map(const std::string& place) const { return shows(map_of(place)); }
    /// Returns how far the latest painting has faded in, from 0 to 1.
    [[nodiscard]] double opacity(ui::Time now) const {
        return ui::progress(now, fade_start_, fade_end_ - fade_start_);
    }

    /// Whether the last frame showed this place, or had begun to fade to it.
    [[nodiscard]] bool shows(const std::string& place) const { return shown_.place == place; }
    ui::Sky& sky() { return sky_; }

    /// Blocks until the painting is ready. The window never waits like this.
    void wait_until_idle() { picture_.wait_until_idle(); }

private:
    struct Layer {
        std::string place;
        ui::ImageKey key;
        /// A painting that is not a map is centred in the window.
        std::optional<ui::Point> corner{};
    };

    void draw_layer(ui::Painter& painter, const ui::Viewport& viewport, const Layer& layer,
                    ui::Time now) const;

    PlacePicture picture_;
    ui::Sky sky_;
    std::optional<ui::Rect> map_frame_;
    Layer shown_;
    Layer earlier_;
    ui::Time fade_start_{0};
    ui::Time fade_end_{0};
};

}  // namespace fruitdrop

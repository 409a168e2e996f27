#include "shell/art/backdrop.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/raster.hpp"
#include "ui/viewport.hpp"

namespace fruitdrop {
namespace {

ui::Surface paint_backdrop(const std::string& svg, ui::Extent size, const BackdropStyle& style) {
    // The backdrops are painted in the proportions of the usual window.
    const int width = std::max(size.w, size.h * ui::kUsualWindow.w / ui::kUsualWindow.h) + 2;
    ui::Surface picture = ui::blank_surface(size);
    ui::draw_centred(ui::rasterise_svg(svg, width), picture, {size.w / 2, size.h / 2});

    auto pixel = ui::pixels_of(picture).begin();
    for (int y = 0; y < size.h; ++y) {
        for (int x = 0; x < size.w; ++x, ++pixel) {
            ui::Color color = ui::mix(ui::rgb(*pixel), ui::opaque(style.veil), style.veil.a / 255.0);
            if (y < style.radius)
                color = ui::faded(color, ui::coverage(ui::depth_in_corner(std::min(x, size.w - 1 - x) + 0.5,
                                                                          y + 0.5, style.radius)));
            *pixel = to_argb(color);
        }
    }
    return style.radius > 0 ? std::move(picture) : ui::without_alpha(picture);
}

}  // namespace

void Backdrop::draw(ui::Painter& painter, const std::string& place, ui::Rect box,
                    const BackdropStyle& style) {
    if (box.w <= 0 || box.h <= 0) return;
    const ui::ImageKey key{{box.w, box.h, to_argb(style.veil), style.radius}, "place " + place};
    if (key != key_) {
        painter.images().forget(std::exchange(key_, key));
        is_asked_ = false;
    }
    std::optional<ui::Surface> ready;
    if (!painter.images().has(key)) {
        if (!std::exchange(is_asked_, true)) {
            picture_.ask([svg = assets_.on_demand("places/" + place + ".svg"), box,
                          style](const std::stop_token& /*stop*/) {
                return paint_backdrop(svg, {box.w, box.h}, style);
            });
        }
        ready = picture_.take();
        if (!ready) return;
        is_asked_ = false;
    }
    painter.image(painter.images().get(key, [&] { return std::move(*ready); }), box.corner());
}

}  // namespace fruitdrop

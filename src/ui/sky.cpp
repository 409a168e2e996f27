#include "ui/sky.hpp"

#include "core/random.hpp"
#include "ui/painter.hpp"
#include "ui/raster.hpp"

namespace fruitdrop::ui {
namespace {

/// An odd width makes SDL copy through the processor's cache, which speeds up drawing on top.
constexpr int kStripWidth = 129;

/// Noise of less than one step of colour hides the bands that a slow gradient would show.
Surface gradient_strip(int height, Color top, Color bottom) {
    Random random(1);
    const Surface strip = paint_pixels({kStripWidth, height}, [&](double /*x*/, double y) {
        const double noise = static_cast<double>(random.next() % 256) / 256;
        const auto channel = [&](int from, int to) {
            return static_cast<std::uint8_t>(from + (to - from) * y / height + noise);
        };
        return Color{channel(top.r, bottom.r), channel(top.g, bottom.g), channel(top.b, bottom.b)};
    });
    return without_alpha(strip);
}

int wrapped(double share, int length) {
    return nearest((share - std::floor(share)) * length);
}

}  // namespace

Sky::Sky() {
    constexpr int kPlaces = 10'000;
    Random random(7);
    for (int layer = 0; const int count : {90, 40, 14}) {
        ++layer;
        for (int i = 0; i < count; ++i) {
            stars_.push_back({1.0 * random.between(0, kPlaces) / kPlaces,
                              1.0 * random.between(0, kPlaces) / kPlaces, layer});
        }
    }
}

void Sky::drift(Point at, Rect area, int depth, Time now) {
    constexpr double kPerWindowOfPointer = 0.008;
    constexpr double kPerScene = 0.04;
    constexpr Time kGlide{400};
    const Point offset = at - area.centre();
    x_.move_to(-kPerWindowOfPointer * offset.x / area.w - kPerScene * depth, now, kGlide);
    y_.move_to(-kPerWindowOfPointer * offset.y / area.h, now, kGlide);
}

void Sky::draw(Painter& painter, const Viewport& viewport, Time now) const {
    const Palette& palette = viewport.palette();
    const Rect area = viewport.area();
    const Image& strip =
        painter.images().get({{area.h, to_argb(palette.sky_top), to_argb(palette.sky_bottom)}, "sky"},
                             [&] { return gradient_strip(area.h, palette.sky_top, palette.sky_bottom); });
    for (int x = 0; x < area.w; x += kStripWidth) painter.image(strip, {x, 0});

    for (const Star& star : stars_) {
        const Point at{wrapped(star.x + x_.at(now) * star.layer, area.w),
                       wrapped(star.y + y_.at(now) * star.layer, area.h)};
        painter.disc(at, viewport.px(1 + star.layer), faded(palette.star, 0.03 + 0.14 * star.layer));
    }
}

}  // namespace fruitdrop::ui

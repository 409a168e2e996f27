#include "ui/warp.hpp"

#include <numbers>

#include "ui/raster.hpp"

namespace fruitdrop::ui {
namespace {

/// Blends the four pixels around a point. Each counts by its opacity, or clear ones would darken the edges.
std::uint32_t sample_between(const SDL_Surface& picture, double x, double y) {
    constexpr std::uint32_t kWhole = 64;
    if (x <= -1 || y <= -1 || x >= picture.w || y >= picture.h) return 0;
    const auto fine_x = static_cast<std::uint32_t>((x + 1) * kWhole);
    const auto fine_y = static_cast<std::uint32_t>((y + 1) * kWhole);
    std::uint32_t red = 0;
    std::uint32_t green = 0;
    std::uint32_t blue = 0;
    std::uint32_t alpha = 0;
    const auto add = [&](int column, int row, std::uint32_t share) {
        if (column < 0 || row < 0 || column >= picture.w || row >= picture.h) return;
        const std::uint32_t pixel =
            static_cast<const std::uint32_t*>(picture.pixels)[row * picture.w + column];
        const std::uint32_t weight = share * (pixel >> 24U);
        red += weight * (pixel >> 16U & 0xffU);
        green += weight * (pixel >> 8U & 0xffU);
        blue += weight * (pixel & 0xffU);
        alpha += weight;
    };
    const auto right = static_cast<int>(fine_x / kWhole);
    const auto below = static_cast<int>(fine_y / kWhole);
    const std::uint32_t across = fine_x % kWhole;
    const std::uint32_t down = fine_y % kWhole;
    add(right - 1, below - 1, (kWhole - across) * (kWhole - down));
    add(right, below - 1, across * (kWhole - down));
    add(right - 1, below, (kWhole - across) * down);
    add(right, below, across * down);
    if (alpha == 0) return 0;
    return alpha / (kWhole * kWhole) << 24U | red / alpha << 16U | green / alpha << 8U | blue / alpha;
}

/// Cuts the same clear margin from opposite sides, so that the centre stays where it is.
Surface without_margin(const Surface& picture) {
    Point margin{picture->w / 2, picture->h / 2};
    auto pixel = pixels_of(picture).begin();
    for (int y = 0; y < picture->h; ++y) {
        for (int x = 0; x < picture->w; ++x) {
            if (*pixel++ >> 24U == 0) continue;
            margin = {std::min({margin.x, x, picture->w - 1 - x}),
                      std::min({margin.y, y, picture->h - 1 - y})};
        }
    }
    Surface cut = blank_surface({picture->w - 2 * margin.x, picture->h - 2 * margin.y});
    check(SDL_SetSurfaceBlendMode(picture.get(), SDL_BLENDMODE_NONE));
    draw_centred(picture, cut, Point{picture->w / 2, picture->h / 2} - margin);
    return cut;
}

}  // namespace

Surface warped(const Surface& picture, const Pose& pose) {
    const double cosine = std::cos(2 * std::numbers::pi * pose.turns);
    const double sine = std::sin(2 * std::numbers::pi * pose.turns);
    const double width = picture->w * pose.width;
    const double height = picture->h * pose.height;
    const Surface whole = blank_surface({nearest(width * std::abs(cosine) + height * std::abs(sine)),
                                         nearest(width * std::abs(sine) + height * std::abs(cosine))});
    const double across = 1 / pose.width;
    const double down = 1 / pose.height;
    auto pixel = pixels_of(whole).begin();
    for (int row = 0; row < whole->h; ++row) {
        const double y = row - (whole->h - 1) / 2.0;
        for (int column = 0; column < whole->w; ++column) {
            const double x = column - (whole->w - 1) / 2.0;
            *pixel++ = sample_between(*picture, (x * cosine + y * sine) * across + (picture->w - 1) / 2.0,
                                      (y * cosine - x * sine) * down + (picture->h - 1) / 2.0);
        }
    }
    return without_margin(whole);
}

}  // namespace fruitdrop::ui

// Pictures made in memory, each at the exact size at which it is drawn.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "ui/color.hpp"
#include "ui/sdl.hpp"

namespace fruitdrop::ui {

/// Returns a transparent surface, in the pixel format that to_argb() gives.
Surface blank_surface(Extent size);

std::span<std::uint32_t> pixels_of(const Surface& surface);

/// Asks `color_at(x, y)` for the centre of each pixel.
template <typename ColorAt>
Surface paint_pixels(Extent size, ColorAt color_at) {
    Surface surface = blank_surface(size);
    auto pixel = pixels_of(surface).begin();
    for (int y = 0; y < size.h; ++y) {
        for (int x = 0; x < size.w; ++x) *pixel++ = to_argb(color_at(x + 0.5, y + 0.5));
    }
    return surface;
}

/// Returns how far a point is inside a rounded corner, given how far it is inside each of the two edges.
double depth_in_corner(double depth_x, double depth_y, double radius);

/// Returns how much of a pixel a shape covers when the pixel's centre is `depth` inside it.
inline double coverage(double depth) {
    return std::clamp(depth + 0.5, 0.0, 1.0);
}

/// Draws the picture to fit a square of `side` pixels. Throws an SdlError if `svg` is not valid.
Surface rasterise_svg(std::string_view svg, int side);

void draw_centred(const Surface& picture, const Surface& onto, Point centre);

/// Multiplies each pixel's colour by `tint`. The surface must be in the format of blank_surface().
void multiply_colors(const Surface& surface, Color tint);

/// Returns a copy in the window's own pixel format, which is drawn by simply copying memory.
Surface without_alpha(const Surface& surface);

/// Returns the bytes of a PNG file. SDL does not write the file, since it would miss a short write.
std::string to_png(const Surface& surface);

}  // namespace fruitdrop::ui

#include "ui/raster.hpp"

#include <SDL_image.h>

#include <cmath>

namespace fruitdrop::ui {

Surface blank_surface(Extent size) {
    return Surface(checked(SDL_CreateRGBSurfaceWithFormat(0, std::max(1, size.w), std::max(1, size.h), 32,
                                                          SDL_PIXELFORMAT_ARGB8888)));
}

std::span<std::uint32_t> pixels_of(const Surface& surface) {
    return {static_cast<std::uint32_t*>(surface->pixels),
            static_cast<std::size_t>(surface->w) * static_cast<std::size_t>(surface->h)};
}

double depth_in_corner(double depth_x, double depth_y, double radius) {
    if (depth_x >= radius || depth_y >= radius) return std::min(depth_x, depth_y);
    const double dx = radius - depth_x;
    const double dy = radius - depth_y;
    return radius - std::sqrt(dx * dx + dy * dy);
}

Surface rasterise_svg(std::string_view svg, int side) {
    const Owned<SDL_RWops, SDL_RWclose> stream(checked(stream_of(svg)));
    const Surface picture(checked(IMG_LoadSizedSVG_RW(stream.get(), std::max(1, side), std::max(1, side))));
    return Surface(checked(SDL_ConvertSurfaceFormat(picture.get(), SDL_PIXELFORMAT_ARGB8888, 0)));
}

void draw_centred(const Surface& picture, const Surface& onto, Point centre) {
    const Rect place = around(centre, {picture->w, picture->h});
    SDL_Rect target{place.x, place.y, place.w, place.h};
    check(SDL_BlitSurface(picture.get(), nullptr, onto.get(), &target));
}

void multiply_colors(const Surface& surface, Color tint) {
    const auto times = [](int a, int b) { return static_cast<std::uint8_t>(a * b / 255); };
    // The rows of rendered text are padded.
    const auto count = static_cast<std::size_t>(surface->pitch / 4) * static_cast<std::size_t>(surface->h);
    for (std::uint32_t& pixel : std::span(static_cast<std::uint32_t*>(surface->pixels), count)) {
        const Color color = rgb(pixel);
        pixel = to_argb({times(color.r, tint.r), times(color.g, tint.g), times(color.b, tint.b),
                         static_cast<std::uint8_t>(pixel >> 24U)});
    }
}

Surface without_alpha(const Surface& surface) {
    return Surface(checked(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_XRGB8888, 0)));
}

std::string to_png(const Surface& surface) {
    std::string bytes;
    SDL_RWops stream{};
    stream.hidden.unknown.data1 = &bytes;
    stream.write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
        static_cast<std::string*>(self->hidden.unknown.data1)
            ->append(static_cast<const char*>(data), size * count);
        return count;
    };
    check(IMG_SavePNG_RW(surface.get(), &stream, 0));
    return bytes;
}

}  // namespace fruitdrop::ui

#include "ui/display.hpp"
#include "ui/raster.hpp"

namespace fruitdrop::ui {
namespace {

/// Uses the pixel format of an X11 window, so that both give the same pixels at the same cost.
Surface opaque_surface(Extent size) {
    return Surface(checked(SDL_CreateRGBSurfaceWithFormat(0, size.w, size.h, 32, SDL_PIXELFORMAT_RGB888)));
}

}  // namespace

std::string Display::web_address() const {
    return FRUITDROP_WEB_ADDRESS;
}

Extent Display::pixels() const {
    Extent size;
    check(SDL_GetRendererOutputSize(renderer(), &size.w, &size.h));
    return size;
}

Surface Display::capture() const {
    Surface frame = blank_surface(pixels());
    check(SDL_RenderReadPixels(renderer(), nullptr, frame->format->format, frame->pixels, frame->pitch));
    return frame;
}

Offscreen::Offscreen(Extent window_size, double pixels_per_unit)
    : window_size_(window_size),
      surface_(opaque_surface(
          {nearest(window_size.w * pixels_per_unit), nearest(window_size.h * pixels_per_unit)})),
      renderer_(checked(SDL_CreateSoftwareRenderer(surface_.get()))) {}

}  // namespace fruitdrop::ui

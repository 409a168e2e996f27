#include "ui/placement.hpp"

#include <algorithm>

#include "ui/sdl.hpp"
#include "ui/viewport.hpp"

namespace fruitdrop::ui {

Rect place_window(Extent size, Rect usable, double scale) {
    const auto scaled = [=](Extent extent) {
        return Extent{nearest(extent.w * scale), nearest(extent.h * scale)};
    };
    const Extent frame = scaled(kWindowFrame);
    if (size.w == 0 || size.h == 0) size = scaled(kUsualWindow);
    size = {std::max(kSmallestWindow.w, std::min(size.w, usable.w - frame.w)),
            std::max(kSmallestWindow.h, std::min(size.h, usable.h - frame.h))};
    return {usable.x + std::max(0, usable.w - size.w - frame.w) / 2,
            usable.y + std::max(0, usable.h - size.h - frame.h) / 2, size.w, size.h};
}

// SDL 2 gives Xft.dpi only where there is no RandR. Xlib is loaded here as SDL loads it, so that the game
// still starts on a system that lacks it.
double x11_scale() {
    constexpr double kUsualDpi = 96;
    constexpr double kLargestScale = 8;
    const Owned<void, SDL_UnloadObject> xlib(SDL_LoadObject("libX11.so.6"));
    if (!xlib) return 1;
    const auto open = reinterpret_cast<void* (*)(const char*)>(SDL_LoadFunction(xlib.get(), "XOpenDisplay"));
    const auto close = reinterpret_cast<int (*)(void*)>(SDL_LoadFunction(xlib.get(), "XCloseDisplay"));
    const auto look_up = reinterpret_cast<char* (*)(void*, const char*, const char*)>(
        SDL_LoadFunction(xlib.get(), "XGetDefault"));
    void* display = open(nullptr);
    if (display == nullptr) return 1;
    const char* dpi = look_up(display, "Xft", "dpi");
    const double scale = dpi != nullptr ? SDL_atoi(dpi) / kUsualDpi : 1;
    close(display);
    return std::clamp(scale, 1.0, kLargestScale);
}

}  // namespace fruitdrop::ui

#include "ui/window.hpp"

#include <algorithm>

#include "base/platform.hpp"
#include "base/translate.hpp"
#include "ui/raster.hpp"
#include "ui/screen.hpp"
#include "ui/top_row.hpp"

namespace fruitdrop::ui {
namespace {

Uint32 video_with_desktop_manners() {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_APP_NAME, "Fruit Drop");
    return SDL_INIT_VIDEO;
}

bool uses_driver(std::string_view name) {
    return name == SDL_GetCurrentVideoDriver();
}

/// With no display SDL falls back on a driver that shows nothing.
bool would_run_unseen() {
    const char* asked_for = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    return (uses_driver("offscreen") || uses_driver("dummy")) && (asked_for == nullptr || *asked_for == '\0');
}

bool has_gpu() {
    return uses_driver("x11") ? has_render_node() : !uses_driver("offscreen") && !uses_driver("dummy");
}

Extent within_screen(Extent size) {
    constexpr int kTitleBar = 40;
    SDL_Rect usable{};
    if (SDL_GetDisplayUsableBounds(0, &usable) != 0) return size;
    const int height = size.h <= usable.h ? size.h : usable.h - kTitleBar;
    return {std::max(kSmallestWindow.w, std::min(size.w, usable.w)), std::max(kSmallestWindow.h, height)};
}

}  // namespace

Video::Video() : subsystem_(video_with_desktop_manners()) {
    if (!subsystem_.is_running() || would_run_unseen()) {
        throw std::runtime_error(tr("no display to open a window on; run it from a desktop"));
    }
}

Window::Window(const std::string& title, Extent size, RendererChoice choice) {
    const bool wants_gpu = choice == RendererChoice::Gpu || (choice == RendererChoice::Auto && has_gpu());
    // Otherwise SDL shows the software renderer's frames through OpenGL. Wayland has no other way.
    if (!wants_gpu && !uses_driver("wayland")) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");

    size = within_screen(size);
    window_.reset(checked(
        SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.w, size.h,
                         SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI)));
    SDL_SetWindowMinimumSize(window_.get(), kSmallestWindow.w, kSmallestWindow.h);
    if (wants_gpu) {
        renderer_.reset(
            SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC));
    }
    if (!renderer_) renderer_.reset(checked(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_SOFTWARE)));
    // An input method would swallow the letter keys.
    SDL_StopTextInput();
    watch_top_row();
    SDL_EventState(SDL_DROPTEXT, SDL_ENABLE);
    SDL_ShowWindow(window_.get());
}

Extent Window::window_size() const {
    Extent size;
    SDL_GetWindowSize(window_.get(), &size.w, &size.h);
    return size;
}

void Window::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::set_full_screen(bool full) {
    SDL_SetWindowFullscreen(window_.get(), full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool Window::is_full_screen() const {
    if ((SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0) return true;
    // On X11, SDL does not set its flag when the window manager was asked, but the size shows it.
    SDL_Rect screen{};
    return SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window_.get()), &screen) == 0 &&
           window_size().w >= screen.w && window_size().h >= screen.h;
}

bool Window::is_maximised() const {
    return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MAXIMIZED) != 0;
}

void Window::set_icon(std::string_view svg) {
    constexpr int kIconSide = 128;
    SDL_SetWindowIcon(window_.get(), rasterise_svg(svg, kIconSide).get());
}

Time Window::frame_time() const {
    constexpr int kUsualRate = 60;
    SDL_DisplayMode mode{};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return Time(std::chrono::seconds(1)) / std::max(kUsualRate, mode.refresh_rate);
}

}  // namespace fruitdrop::ui

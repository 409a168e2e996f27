#include "ui/window.hpp"

#include <algorithm>
#include <optional>

#include "base/platform.hpp"
#include "base/translate.hpp"
#include "ui/placement.hpp"
#include "ui/raster.hpp"
#include "ui/top_row.hpp"
#include "ui/viewport.hpp"

namespace fruitdrop::ui {
namespace {

Uint32 set_video_hints() {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    // The game may have a question to ask before the window closes.
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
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

/// Returns the part of a screen that the desktop's panels leave.
std::optional<Rect> usable_part_of(int screen) {
    SDL_Rect usable{};
    if (SDL_GetDisplayUsableBounds(screen, &usable) != 0 || SDL_RectEmpty(&usable) == SDL_TRUE)
        return std::nullopt;
    return Rect{usable.x, usable.y, usable.w, usable.h};
}

Rect opening_place(Extent size) {
    const Rect usable = usable_part_of(0).value_or(Rect{0, 0, kUsualWindow.w, kUsualWindow.h});
    if (uses_driver("x11")) return place_window(size, usable, x11_scale());
    // Only X11 takes the corner of the frame. The others take that of the picture, below the title bar.
    constexpr int kTitleBar = 36;
    const Rect place = place_window(size, usable, 1);
    return {place.x + kWindowFrame.w / 2, place.y + kTitleBar, place.w, place.h};
}

}  // namespace

Video::Video() : subsystem_(set_video_hints()) {
    if (!subsystem_.is_running() || would_run_unseen()) {
        throw std::runtime_error(tr("no display to open a window on; run it from a desktop"));
    }
}

Window::Window(const std::string& title, Extent size, RendererChoice choice, bool maximised) {
    const bool wants_gpu = choice == RendererChoice::Gpu || (choice == RendererChoice::Auto && has_gpu());
    // Otherwise SDL shows the software renderer's frames through OpenGL. Wayland has no other way.
    if (!wants_gpu && !uses_driver("wayland")) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");

    const Rect place = opening_place(size);
    window_.reset(
        checked(SDL_CreateWindow(title.c_str(), place.x, place.y, place.w, place.h,
                                 SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI)));
    if (wants_gpu) {
        renderer_.reset(
            SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC));
    }
    if (!renderer_) renderer_.reset(checked(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_SOFTWARE)));
    // A renderer may make the window anew, and so lose whatever was set before.
    SDL_SetWindowMinimumSize(window_.get(), kSmallestWindow.w, kSmallestWindow.h);
    if (maximised) Window::maximise();
    Window::set_typing(false);
    SDL_EventState(SDL_DROPTEXT, SDL_ENABLE);
    SDL_ShowWindow(window_.get());
}

/// Text input is off unless a page takes text, since an input method would swallow the letter keys.
void Window::set_typing(bool is_typing) {
    if (is_typing) {
        stop_watching_top_row();
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
        watch_top_row();
    }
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

void Window::maximise() {
    SDL_MaximizeWindow(window_.get());
}

bool Window::is_maximised() const {
    if ((SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MAXIMIZED) != 0) return true;
    // On X11 the flag lags behind the size, and is lost on the way to and from full screen or an icon.
    const std::optional<Rect> usable = usable_part_of(SDL_GetWindowDisplayIndex(window_.get()));
    int title_bar = 0;
    SDL_GetWindowBordersSize(window_.get(), &title_bar, nullptr, nullptr, nullptr);
    return uses_driver("x11") && usable && window_size().w >= usable->w &&
           window_size().h + title_bar + kWindowFrame.h >= usable->h;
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

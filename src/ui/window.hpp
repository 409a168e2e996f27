#pragma once

#include <string_view>

#include "ui/display.hpp"
#include "ui/renderer_choice.hpp"
#include "ui/tween.hpp"

namespace fruitdrop::ui {

/// Keeps SDL's video running. Throws if there is no display.
class Video {
public:
    Video();

private:
    Subsystem subsystem_;
};

class Window : public Display {
public:
    /// Opens at `size`, or smaller if the screen is. An empty size asks for one that suits the screen.
    /// Throws if there is no display.
    Window(const std::string& title, Extent size, RendererChoice choice, bool maximised = false);

    [[nodiscard]] SDL_Renderer* renderer() const override { return renderer_.get(); }
    [[nodiscard]] Extent window_size() const override;
    void set_title(const std::string& title) override;
    void set_full_screen(bool full) override;
    [[nodiscard]] bool is_full_screen() const override;
    void set_typing(bool is_typing) override;
    void maximise() override;
    [[nodiscard]] bool is_maximised() const override;

    void set_icon(std::string_view svg);
    /// Returns the time between two refreshes of the screen that the window is on.
    [[nodiscard]] Time frame_time() const;

protected:
    [[nodiscard]] SDL_Window* sdl_window() const { return window_.get(); }

private:
    Video video_;
    Owned<SDL_Window, SDL_DestroyWindow> window_;
    Renderer renderer_;
};

}  // namespace fruitdrop::ui

// Where frames go: a window, or a picture in memory.
#pragma once

#include <string>

#include "ui/geometry.hpp"
#include "ui/sdl.hpp"

namespace fruitdrop::ui {

class Display {
public:
    Display() = default;
    virtual ~Display() = default;
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;

    [[nodiscard]] virtual SDL_Renderer* renderer() const = 0;
    /// Returns the size in the units of pointer events, which on a dense screen are larger than pixels.
    [[nodiscard]] virtual Extent window_size() const = 0;
    virtual void set_title(const std::string& title) = 0;
    virtual void set_full_screen(bool full) = 0;
    [[nodiscard]] virtual bool is_full_screen() const = 0;
    /// Turns the system's text input on or off.
    virtual void set_typing(bool /*is_typing*/) {}
    virtual void maximise() {}
    [[nodiscard]] virtual bool is_maximised() const { return false; }

    [[nodiscard]] Extent pixels() const;
    /// Returns what has been drawn since the last present().
    [[nodiscard]] Surface capture() const;
    void present() const { SDL_RenderPresent(renderer()); }
};

class Offscreen final : public Display {
public:
    explicit Offscreen(Extent window_size, double pixels_per_unit = 1);

    [[nodiscard]] SDL_Renderer* renderer() const override { return renderer_.get(); }
    [[nodiscard]] Extent window_size() const override { return window_size_; }
    void set_title(const std::string& title) override { title_ = title; }
    void set_full_screen(bool full) override { full_screen_ = full; }
    [[nodiscard]] bool is_full_screen() const override { return full_screen_; }
    [[nodiscard]] const std::string& title() const { return title_; }

private:
    Extent window_size_;
    Surface surface_;
    Renderer renderer_;
    std::string title_;
    bool full_screen_ = false;
};

}  // namespace fruitdrop::ui

// Where frames go: a window, or a picture in memory.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "ui/geometry.hpp"
#include "ui/input.hpp"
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

    /// A layout's unit is at least about this many pixels, so that a small, dense screen has large controls.
    [[nodiscard]] virtual double density() const { return 1; }

    /// Returns whether the text is now on the clipboard. SDL_GetError() has the cause if it is not.
    virtual bool copy(const std::string& text) { return SDL_SetClipboardText(text.c_str()) == 0; }
    /// Returns the clipboard's text, or nothing if that has to be waited for. It then comes as a drop.
    virtual std::optional<std::string> paste() { return clipboard_text(); }

    /// Whether the player can reach the data folder. Where not, the next two calls bring files in and out.
    [[nodiscard]] virtual bool shares_files() const { return true; }
    /// The file that the player chooses comes as a drop.
    virtual void ask_for_file() {}
    virtual void hand_over(const std::filesystem::path& /*file*/) {}
    /// Returns the address at which the game can be played in a browser. It is empty if none is known.
    [[nodiscard]] virtual std::string web_address() const;

    [[nodiscard]] Extent pixels() const;
    /// Returns what has been drawn since the last present().
    [[nodiscard]] Surface capture() const;
    void present() const { SDL_RenderPresent(renderer()); }
};

class Offscreen : public Display {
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

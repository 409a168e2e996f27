// The program without its loop: events go in and frames come out, at whatever times the caller gives.
#pragma once

#include <optional>

#include "shell/screen/app_context.hpp"
#include "ui/drops.hpp"
#include "ui/gamepads.hpp"
#include "ui/painter.hpp"
#include "ui/sky.hpp"

namespace fruitdrop::app {

class App {
public:
    /// All three must outlive the app.
    App(const Assets& assets, ui::Display& display, Player& player, ui::Time now = ui::Time(0));

    // Apart from the constructor because devices can be slow to open, and the board comes first.
    void open_audio(ui::Time now);
    void start_coach();
    void open_gamepads() { gamepads_.open(); }

    void handle(const SDL_Event& event, ui::Time now);
    void draw(ui::Time now);

    /// When the next frame is due; kNever while idle or minimised.
    [[nodiscard]] ui::Time next_frame() const { return minimised_ ? ui::kNever : next_frame_; }
    /// When poll_gamepads() is next due; kNever while another window has the focus.
    [[nodiscard]] ui::Time next_poll() const {
        return focused_ && !minimised_ ? gamepads_.next_update() : ui::kNever;
    }
    void poll_gamepads(ui::Time now);
    [[nodiscard]] bool is_quitting() const { return shell_.quitting; }

    Shell& shell() { return shell_; }
    ui::Painter& painter() { return painter_; }
    [[nodiscard]] ui::Screen screen() const;

private:
    void advance_to(ui::Time now);
    void apply_settings();
    void show_title();
    void consult_coach();
    [[nodiscard]] bool is_watched() const;
    [[nodiscard]] ui::Time next_clock_tick() const;
    void handle_window_event(const SDL_WindowEvent& event);
    void handle_input(const ui::Input& input);
    bool handle_anywhere(ui::Action action);

    Shell shell_;
    ui::Painter painter_;
    ui::Sky sky_;
    ui::Gamepads gamepads_;
    ui::Drops drops_;
    std::optional<ui::Point> pointer_;
    std::string title_;
    ui::Time next_frame_{0};
    bool minimised_ = false;
    bool focused_ = true;
    bool full_screen_ = false;
};

}  // namespace fruitdrop::app

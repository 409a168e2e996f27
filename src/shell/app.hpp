// The program without its loop: events go in and frames come out, at whatever times the caller gives.
#pragma once

#include <optional>

#include "shell/screen/app_context.hpp"
#include "ui/double_click.hpp"
#include "ui/drops.hpp"
#include "ui/gamepads.hpp"
#include "ui/painter.hpp"

namespace fruitdrop {

/// What the window opens on.
struct Start {
    std::span<const GameEntry> games;
    /// Names the game to show. An empty name means the game that was last in play, or else the first.
    std::string name{};
    /// If no game is given, the window opens on the one in progress.
    std::unique_ptr<Game> game{};
};

class App {
public:
    /// The assets, the display, the profile and the list of games must outlive the app.
    App(const Assets& assets, ui::Display& display, Profile& profile, Start start,
        ui::Time now = ui::Time(0));
    ~App();

    // Devices can be slow to open, so they are opened after the board has been drawn.
    void open_audio(ui::Time now);
    void start_advisors();
    void open_gamepads() { gamepads_.open(); }

    void handle(const SDL_Event& event, ui::Time now);
    /// Takes input that no SDL event can carry.
    void handle(const ui::Input& input, ui::Time now);
    /// Updates, lays out what has changed, and draws.
    void draw(ui::Time now);

    /// Returns when the next frame is due, or kNever while the window is idle or minimised.
    [[nodiscard]] ui::Time next_frame() const { return minimised_ ? ui::kNever : next_frame_; }
    /// Returns when poll_gamepads() is next due, or kNever while another window has the focus.
    [[nodiscard]] ui::Time next_poll() const {
        return context_.has_focus && !minimised_ ? gamepads_.next_update() : ui::kNever;
    }
    void poll_gamepads(ui::Time now);
    /// Chooses the music, and opens or closes the device. That is slow, so the loop calls it after a frame.
    void update_audio(ui::Time now);
    [[nodiscard]] bool is_quitting() const { return context_.quitting; }

    AppContext& context() { return context_; }
    ui::Painter& painter() { return painter_; }
    [[nodiscard]] ui::Viewport viewport() const;

private:
    /// Calls `act` with the page in front, or else with the game's screen.
    template <typename Act>
    auto with_front(Act act) {
        Page* page = context_.screens.page();
        return page != nullptr ? act(*page) : act(context_.screens.game());
    }

    void advance_to(ui::Time now);
    void handle_window_event(const SDL_WindowEvent& event);
    void handle_input(const ui::Input& input);
    void activate(const ui::Activation& activation);
    void handle_pointer(const ui::Pointer& pointer);
    bool handle_anywhere(ui::Action action);
    void after_event();
    void update();
    void lay_out();
    [[nodiscard]] bool is_watched() const;

    AppContext context_;
    ui::Painter painter_;
    ui::Gamepads gamepads_;
    ui::Drops drops_;
    ui::DoubleClickGuard double_click_;
    std::optional<ui::Point> pointer_;
    ui::Rect laid_out_in_;
    int turns_drawn_ = 0;
    ui::Time next_frame_{0};
    bool minimised_ = false;
    bool is_typing_ = false;
    bool full_screen_ = false;
    bool lacks_sound_ = false;
};

}  // namespace fruitdrop

// Plays the whole front end with SDL events, on a clock of its own and with no display.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "shell/app.hpp"
#include "support/games.hpp"

namespace fruitdrop::test {

using Frame = std::vector<std::uint32_t>;
using namespace std::chrono_literals;

struct DrawnText {
    std::string text;
    ui::Rect taken;
    ui::Rect box;
};

/// The date in every test.
inline constexpr Date kToday = 2026y / 3 / 10;

const app::Assets& assets();

class Driver {
public:
    explicit Driver(Game game, ui::Extent window = ui::kUsualWindow, double pixels_per_unit = 1);
    Driver(std::optional<Game> game, std::unique_ptr<ui::Display> display,
           std::optional<std::filesystem::path> folder = {});
    /// A small window that keeps its data in `folder`.
    explicit Driver(const std::filesystem::path& folder, std::optional<Game> game = {});

    app::App& app() { return app_; }
    Player& player() { return player_; }
    Session& session() { return player_.session(); }
    const Game& game() { return session().game(); }
    Settings& settings() { return player_.settings(); }
    std::string title() { return dynamic_cast<ui::Offscreen&>(*display_).title(); }
    ui::Display& display() { return *display_; }

    void send(const SDL_Event& event) { app_.handle(event, now_); }
    void window_event(SDL_WindowEventID what);
    void key(SDL_Keycode key, int modifiers = KMOD_NONE, bool repeated = false);
    void keys(std::initializer_list<SDL_Keycode> list);

    /// Points are in window units.
    void point(ui::Point at);
    void click(ui::Point at, Uint32 mouse = 0);
    void point(Cell cell) { point(centre_of(cell)); }
    void click(Cell cell) { click(centre_of(cell)); }
    void tap(Cell cell) { click(centre_of(cell), SDL_TOUCH_MOUSEID); }
    /// Clicks where the next frame shows `text`.
    void click_text(const std::string& text);

    /// In pixels.
    ui::Rect rect_of(Cell cell);
    ui::Point centre_of(Cell cell);

    /// The coach is asleep until the first call.
    void let_coach_think();

    void wait(ui::Time length) { now_ += length; }
    [[nodiscard]] ui::Time now() const { return now_; }
    void draw() { app_.draw(now_); }
    /// Draws every frame that falls due, until none does. Returns how many there were.
    int settle();
    Frame frame();
    std::vector<DrawnText> texts();
    bool shows(const std::string& text);
    std::string last_message();

private:
    std::unique_ptr<ui::Display> display_;
    Player player_;
    app::App app_;
    ui::Time now_{1000};
};

}  // namespace fruitdrop::test

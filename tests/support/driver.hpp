// Plays the whole front end with SDL events, on a clock of its own and with no display.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cli/game_list.hpp"
#include "shell/app.hpp"
#include "shell/screen/game_screen.hpp"
#include "support/playing.hpp"

namespace fruitdrop::test {

using Frame = std::vector<std::uint32_t>;
using namespace std::chrono_literals;

struct DrawnText {
    std::string text;
    ui::Rect taken;
    ui::Rect box;
};

/// Every test runs on this date.
inline constexpr Date kToday = 2026y / 3 / 10;

const Assets& assets();

class Driver {
public:
    explicit Driver(FruitGame game, ui::Extent window = ui::kUsualWindow, double pixels_per_unit = 1);
    Driver(std::optional<FruitGame> game, std::unique_ptr<ui::Display> display,
           std::optional<std::filesystem::path> folder = {},
           std::span<const GameEntry> games = cli::all_games());
    /// Opens a small window that keeps its data in `folder`.
    explicit Driver(const std::filesystem::path& folder, std::optional<FruitGame> game = {});
    /// Opens a small window for someone who may never have played, as no other constructor does.
    struct Newcomer {};
    Driver(const std::filesystem::path& folder, Newcomer /*tag*/);

    App& app() { return app_; }
    AppContext& context() { return app_.context(); }
    Profile& profile() { return profile_; }
    /// The screen and the session are those of the game in front.
    GameScreen& screen() { return context().screens.game(); }
    Session& session() { return screen().session(); }
    /// Returns the game of Fruit Drop, whether or not it is on screen.
    const FruitGame& game() {
        return static_cast<const FruitGame&>(context().main_screen().session().game());
    }
    Settings& settings() {
        context().needs_layout = true;
        return profile_.settings();
    }
    void set_date(Date date) { today_ = date; }
    std::string title() { return dynamic_cast<ui::Offscreen&>(*display_).title(); }
    ui::Display& display() { return *display_; }

    void send(const SDL_Event& event) { app_.handle(event, now_); }
    void window_event(SDL_WindowEventID what);
    void key(SDL_Keycode key, int modifiers = KMOD_NONE, bool repeated = false);
    void keys(std::initializer_list<SDL_Keycode> list);

    /// Presses a key that asks for help, such as Hint, and says yes if that brings up the question.
    void take_help(SDL_Keycode help);

    /// The pointer's positions are given in window units, not in pixels.
    void point(ui::Point at);
    void click(ui::Point at, Uint32 mouse = 0);
    void point(Cell cell) { point(centre_of(cell)); }
    void click(Cell cell) { click(centre_of(cell)); }
    void tap(Cell cell) { click(centre_of(cell), SDL_TOUCH_MOUSEID); }
    /// Returns where the next frame shows `text`.
    ui::Point place_of(const std::string& text);
    void click_text(const std::string& text) { click(place_of(text)); }

    /// Clicks the button with this id, and first opens the menu if the screen has no such button.
    void press(const std::string& id);

    /// Playing a move this way acts on the game directly, with no input event.
    bool play(Cell cell);
    void open(FruitGame game) { screen().change_game(&Session::open, as_game(std::move(game))); }

    /// Returns the cell's rectangle in pixels.
    ui::Rect rect_of(Cell cell);
    ui::Point centre_of(Cell cell);

    /// Waits for the advisor to finish. An optional advisor does not start until the first call.
    void let_coach_think();

    void wait(ui::Time length) { now_ += length; }
    /// Lets the ending card come up, and returns what it says. Fails the test if the game has no ending.
    Ending ending();
    /// Lets time pass with the window waking each second, as it does in a timed game.
    void watch(std::chrono::seconds length);
    [[nodiscard]] ui::Time now() const { return now_; }
    /// Draws a frame, after waiting for the store so that the frame does not depend on the machine's speed.
    /// Fails the test if any control lacks a label or an id of its own.
    void draw();
    /// Returns the controls of the page in front, or else of the game's screen.
    const std::vector<ui::Control>& controls();
    /// Draws every frame that falls due, until none does. Returns how many there were.
    int settle();
    Frame frame();
    std::vector<DrawnText> texts();
    bool shows(const std::string& text);
    std::string last_message();

private:
    std::unique_ptr<ui::Display> display_;
    Date today_ = kToday;
    Profile profile_;
    App app_;
    ui::Time now_{1000};
};

}  // namespace fruitdrop::test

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

/// The date in every test.
inline constexpr Date kToday = 2026y / 3 / 10;

const Assets& assets();

class Driver {
public:
    explicit Driver(FruitGame game, ui::Extent window = ui::kUsualWindow, double pixels_per_unit = 1);
    Driver(std::optional<FruitGame> game, std::unique_ptr<ui::Display> display,
           std::optional<std::filesystem::path> folder = {},
           std::span<const GameEntry> games = cli::all_games());
    /// A small window that keeps its data in `folder`.
    explicit Driver(const std::filesystem::path& folder, std::optional<FruitGame> game = {});

    App& app() { return app_; }
    AppContext& context() { return app_.context(); }
    Profile& profile() { return profile_; }
    /// These two are of the game on show.
    GameScreen& screen() { return context().screens.game(); }
    Session& session() { return screen().session(); }
    /// The game of Fruit Drop, whether it is on show or not.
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

    /// Presses the key of some help, and says yes if that brings up the question.
    void take_help(SDL_Keycode help);

    /// Points are in window units.
    void point(ui::Point at);
    void click(ui::Point at, Uint32 mouse = 0);
    void point(Cell cell) { point(centre_of(cell)); }
    void click(Cell cell) { click(centre_of(cell)); }
    void tap(Cell cell) { click(centre_of(cell), SDL_TOUCH_MOUSEID); }
    /// Where the next frame shows `text`.
    ui::Point place_of(const std::string& text);
    void click_text(const std::string& text) { click(place_of(text)); }

    /// These two act on the game directly, with no device.
    bool play(Cell cell);
    void open(FruitGame game) { screen().change_game(&Session::open, as_game(std::move(game))); }

    /// In pixels.
    ui::Rect rect_of(Cell cell);
    ui::Point centre_of(Cell cell);

    /// Lets the advisor finish. One that is optional is asleep until the first call.
    void let_coach_think();

    void wait(ui::Time length) { now_ += length; }
    /// As wait(), but the window wakes each second, as it does in a timed game unless the computer sleeps.
    void watch(std::chrono::seconds length);
    [[nodiscard]] ui::Time now() const { return now_; }
    /// Waits for the store first, so that what a frame shows does not depend on the machine's speed. Fails
    /// the test if any control lacks a label or an id of its own.
    void draw();
    /// The controls of the page in front, or else of the game's screen.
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

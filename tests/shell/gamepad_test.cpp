#include "support/catch.hpp"
#include "support/driver.hpp"
#include "ui/window.hpp"

namespace fruitdrop::test {
namespace {

/// One of SDL's virtual controllers, plugged in while the game runs.
class Pad {
public:
    explicit Pad(Driver& driver) : driver_(driver) {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        driver_.app().open_gamepads();
        pass(2s);
        index_ = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                           SDL_CONTROLLER_BUTTON_MAX, 0);
        joystick_.reset(ui::checked(SDL_JoystickOpen(index_)));
        pass(2s);
    }

    void unplug() {
        joystick_.reset();
        SDL_JoystickDetachVirtual(index_);
        pass(20ms);
    }

    /// Does what the window's loop does.
    void pass(ui::Time time) {
        for (const ui::Time end = driver_.now() + time; driver_.now() < end;) {
            driver_.wait(20ms);
            if (driver_.now() >= driver_.app().next_poll()) driver_.app().poll_gamepads(driver_.now());
            for (SDL_Event event; SDL_PollEvent(&event) != 0;) driver_.send(event);
        }
    }

    void press(SDL_GameControllerButton button, int times = 1, ui::Time held = 20ms) {
        for (int i = 0; i < times; ++i) {
            SDL_JoystickSetVirtualButton(joystick_.get(), button, SDL_PRESSED);
            pass(held);
            SDL_JoystickSetVirtualButton(joystick_.get(), button, SDL_RELEASED);
            pass(20ms);
        }
    }

    void push(SDL_GameControllerAxis axis, Sint16 value, ui::Time held) {
        SDL_JoystickSetVirtualAxis(joystick_.get(), axis, value);
        pass(held);
        SDL_JoystickSetVirtualAxis(joystick_.get(), axis, 0);
        pass(20ms);
    }

private:
    Driver& driver_;
    int index_ = 0;
    ui::Owned<SDL_Joystick, SDL_JoystickClose> joystick_;
};

}  // namespace

TEST_CASE("A controller plays a game through, and starts the next") {
    Driver driver(FruitGame(DealOptions{.size = {5, 5}, .kinds = 3, .seed = 2}));
    Pad pad(driver);
    Random random(15);
    const FruitGame expected = played_out(driver.game(), random);
    for (const Cell move : expected.moves()) {
        pad.push(SDL_CONTROLLER_AXIS_LEFTX, -30000, 1s);
        pad.push(SDL_CONTROLLER_AXIS_LEFTY, 30000, 1s);
        pad.press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, move.x);
        pad.press(SDL_CONTROLLER_BUTTON_DPAD_UP, move.y);
        pad.press(SDL_CONTROLLER_BUTTON_A);
    }
    CHECK(driver.game() == expected);

    pad.press(SDL_CONTROLLER_BUTTON_LEFTSHOULDER, 1, 5s);
    CHECK(driver.game().moves().empty());
    pad.press(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, 1, 5s);
    driver.ending();
    driver.draw();
    pad.press(SDL_CONTROLLER_BUTTON_A);
    CHECK(driver.game().start() != expected.start());
    pad.unplug();
}

TEST_CASE("A controller drives the menus, and is polled only while it is of use") {
    Driver driver(game_of(kSpecBoard));
    Pad pad(driver);
    pad.press(SDL_CONTROLLER_BUTTON_START);
    pad.press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 2);
    pad.press(SDL_CONTROLLER_BUTTON_A);
    CHECK(driver.shows("March 2026"));
    pad.press(SDL_CONTROLLER_BUTTON_B, 2);
    CHECK(driver.shows("SCORE"));

    driver.settle();
    pad.pass(1s);
    CHECK(driver.app().next_frame() == ui::kNever);
    pad.unplug();
    pad.pass(20ms);
    CHECK(driver.app().next_poll() > driver.now() + 1s);
    driver.window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    CHECK(driver.app().next_poll() == ui::kNever);
}

TEST_CASE("A controller holds the screensaver off for five minutes, while the window has the focus") {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    const ui::Video video;
    Driver driver(game_of(kSpecBoard));
    Pad pad(driver);
    const auto may_start_after = [&](ui::Time idle) {
        driver.wait(idle);
        pad.pass(20ms);
        return SDL_IsScreenSaverEnabled() == SDL_TRUE;
    };
    CHECK(may_start_after(0min));
    pad.press(SDL_CONTROLLER_BUTTON_DPAD_UP);
    CHECK(!may_start_after(4min));
    pad.push(SDL_CONTROLLER_AXIS_LEFTX, 30000, 20ms);
    CHECK(!may_start_after(4min));
    CHECK(may_start_after(1min));

    pad.press(SDL_CONTROLLER_BUTTON_DPAD_UP);
    driver.window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    CHECK(may_start_after(0min));
    pad.unplug();
}

}  // namespace fruitdrop::test

// Game controllers, plugged in at any time. SDL would poll them 900 times a second, so the loop calls
// update() instead, and only as often as is of use.
#pragma once

#include <map>
#include <optional>

#include "ui/input.hpp"
#include "ui/sdl.hpp"
#include "ui/tween.hpp"

namespace fruitdrop::ui {

class Gamepads {
public:
    void open();

    /// Has SDL look at the controllers and queue their events. Returns the repeat of a held button, if due.
    std::optional<Command> update(Time now);
    [[nodiscard]] Time next_update() const { return next_update_; }

    std::optional<Command> handle(const SDL_Event& event, Time now);

    /// Stops any repeat and allows the screensaver, for when the window will hear no more of the controller.
    void release_all();

private:
    std::optional<Command> press(Action action, Time now);
    void release(std::optional<Action> action);
    std::optional<Command> tilt(const SDL_ControllerAxisEvent& event, Time now);

    std::optional<Subsystem> subsystem_;
    std::map<SDL_JoystickID, Owned<SDL_GameController, SDL_GameControllerClose>> pads_;
    /// Holds the direction in which each axis of the left stick is pushed.
    std::map<int, std::optional<Action>> tilts_;
    std::optional<Action> held_;
    Time next_repeat_{0};
    Time screensaver_held_until_ = kNever;
    Time next_update_ = kNever;
};

}  // namespace fruitdrop::ui

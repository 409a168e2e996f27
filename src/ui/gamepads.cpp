#include "ui/gamepads.hpp"

#include <utility>

namespace fruitdrop::ui {
namespace {

constexpr Time kBetweenUpdates{20};
constexpr Time kBetweenSearches{1500};
constexpr Time kFirstRepeat{350};
constexpr Time kBetweenRepeats{90};
constexpr Time kScreensaverHeldFor = std::chrono::minutes(5);

std::optional<Action> action_of(Uint8 button) {
    switch (button) {
        case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return Action::Left;
        case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return Action::Right;
        case SDL_CONTROLLER_BUTTON_DPAD_UP: return Action::Up;
        case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return Action::Down;
        case SDL_CONTROLLER_BUTTON_A: return Action::Accept;
        case SDL_CONTROLLER_BUTTON_B: return Action::Back;
        case SDL_CONTROLLER_BUTTON_START: return Action::Home;
        case SDL_CONTROLLER_BUTTON_BACK: return Action::Menu;
        case SDL_CONTROLLER_BUTTON_X: return Action::Hint;
        case SDL_CONTROLLER_BUTTON_Y: return Action::NextControl;
        case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return Action::Undo;
        case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return Action::Redo;
        default: return std::nullopt;
    }
}

}  // namespace

void Gamepads::open() {
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    if (subsystem_.emplace(SDL_INIT_GAMECONTROLLER).is_running()) next_update_ = Time(0);
}

std::optional<Command> Gamepads::update(Time now) {
    if (now < next_update_) return std::nullopt;
    if (now >= screensaver_held_until_) release_all();
    SDL_GameControllerUpdate();
    next_update_ = now + (pads_.empty() ? kBetweenSearches : kBetweenUpdates);
    // A release that has only just been queued must not be overtaken by a repeat.
    if (!held_ || now < next_repeat_ ||
        SDL_HasEvents(SDL_CONTROLLERAXISMOTION, SDL_CONTROLLERBUTTONUP) == SDL_TRUE) {
        return std::nullopt;
    }
    next_repeat_ = now + kBetweenRepeats;
    return Command{*held_, true};
}

std::optional<Command> Gamepads::handle(const SDL_Event& event, Time now) {
    switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED:
            if (SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which)) {
                pads_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].reset(pad);
                next_update_ = now;
            }
            break;
        case SDL_CONTROLLERDEVICEREMOVED:
            pads_.erase(event.cdevice.which);
            tilts_.clear();
            release_all();
            break;
        case SDL_CONTROLLERBUTTONDOWN:
            if (const auto action = action_of(event.cbutton.button)) return press(*action, now);
            break;
        case SDL_CONTROLLERBUTTONUP: release(action_of(event.cbutton.button)); break;
        case SDL_CONTROLLERAXISMOTION: return tilt(event.caxis, now);
        default: break;
    }
    return std::nullopt;
}

void Gamepads::release_all() {
    held_.reset();
    if (std::exchange(screensaver_held_until_, kNever) != kNever) SDL_EnableScreenSaver();
}

std::optional<Command> Gamepads::press(Action action, Time now) {
    // The desktop counts keys and the mouse as activity, but not a controller.
    SDL_DisableScreenSaver();
    screensaver_held_until_ = now + kScreensaverHeldFor;
    held_ = may_repeat(action) ? std::optional(action) : std::nullopt;
    next_repeat_ = now + kFirstRepeat;
    return Command{action};
}

void Gamepads::release(std::optional<Action> action) {
    if (held_ == action) held_.reset();
}

std::optional<Command> Gamepads::tilt(const SDL_ControllerAxisEvent& event, Time now) {
    // The stick has two thresholds, so that it does not chatter when it rests near one.
    constexpr int kPushed = 18000;
    constexpr int kReturned = 10000;
    const bool across = event.axis == SDL_CONTROLLER_AXIS_LEFTX;
    if (!across && event.axis != SDL_CONTROLLER_AXIS_LEFTY) return std::nullopt;

    const Action toward_low = across ? Action::Left : Action::Up;
    const Action toward_high = across ? Action::Right : Action::Down;
    const Action way = event.value < 0 ? toward_low : toward_high;
    std::optional<Action>& tilted = tilts_[event.axis];
    if (std::abs(event.value) < kReturned) release(std::exchange(tilted, std::nullopt));
    if (std::abs(event.value) < kPushed || tilted == way) return std::nullopt;
    tilted = way;
    return press(way, now);
}

}  // namespace fruitdrop::ui

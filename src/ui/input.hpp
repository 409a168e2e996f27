// What the player did, whichever device they did it with.
#pragma once

#include <SDL_events.h>

#include <optional>
#include <string>
#include <variant>

#include "ui/geometry.hpp"

namespace fruitdrop::ui {

enum class Action {
    Left,
    Right,
    Up,
    Down,
    Accept,
    Back,
    Home,
    Menu,
    NextControl,
    PreviousControl,
    Undo,
    Redo,
    Restart,
    NewGame,
    ChooseGame,
    Hint,
    Rewind,
    Review,
    Levels,
    Marathon,
    Progress,
    Games,
    FruitDrop,
    /// The next four keys have no fixed meaning. Each game gives its own to those that it uses.
    KeyT,
    KeyE,
    KeyK,
    KeyJ,
    /// The mouse's wheel has turned toward the player. No key does this.
    WheelDown,
    Load,
    Erase,
    Delete,
    PreviousGame,
    Daily,
    Scores,
    Pause,
    Copy,
    Paste,
    Save,
    Help,
    Settings,
    Messages,
    Mute,
    FullScreen,
    Quit,
};

struct Command {
    Action action = Action::Accept;
    /// Whether the command is a repeat from a key that is being held down.
    bool repeated = false;
};

/// A press of a digit key. A full stop counts as 0.
struct Digit {
    int value = 0;
    bool shifted = false;
};

struct Pointer {
    /// OtherPress is a press of the right mouse button.
    enum class Phase { Move, Press, OtherPress, Release, Leave };

    Phase phase = Phase::Move;
    /// The position is in pixels, not in window units.
    Point at;
    bool touch = false;
};

/// Something dragged onto the window.
struct Dropped {
    /// Holds the path of a dropped file, or else the dropped text itself.
    std::string text;
    bool is_file = false;
};

/// Text for a page that takes it, in UTF-8.
struct Typed {
    std::string text;
};

/// A screen reader has pressed the control with this id, or has stepped its value by 1 or -1.
struct Activation {
    std::string id;
    int step = 1;
};

using Input = std::variant<Command, Digit, Pointer, Dropped, Typed, Activation>;

/// Pointer events come in window units, and are turned into pixels here and nowhere else.
std::optional<Input> to_input(const SDL_Event& event, Extent window_size, Extent pixels);

/// Reads an event for a page that takes text, where a key that types a character does nothing else.
std::optional<Input> to_typing_input(const SDL_Event& event, Extent window_size, Extent pixels);

std::string clipboard_text();

/// Returns the name of the key that controls show for `action`.
std::string key_label(Action action);

/// Whether holding a key or button down does `action` again and again.
bool may_repeat(Action action);

/// Returns one step on the screen for an arrow, with y down, or nullopt for any other action.
std::optional<Point> direction_of(Action action);

}  // namespace fruitdrop::ui

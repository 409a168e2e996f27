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
    /// These four keys mean something else in each game, which names the ones that it uses.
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
    /// From a key that is being held down.
    bool repeated = false;
};

/// A digit key; a full stop counts as 0.
struct Digit {
    int value = 0;
    bool shifted = false;
};

struct Pointer {
    /// OtherPress is of the right button.
    enum class Phase { Move, Press, OtherPress, Release, Leave };

    Phase phase = Phase::Move;
    /// In pixels.
    Point at;
    bool touch = false;
};

/// Something dragged onto the window.
struct Dropped {
    /// A file's path, or the text itself.
    std::string text;
    bool is_file = false;
};

using Input = std::variant<Command, Digit, Pointer, Dropped>;

/// Pointer events come in window units, and are turned into pixels here and nowhere else.
std::optional<Input> to_input(const SDL_Event& event, Extent window_size, Extent pixels);

/// The key that controls show for `action`.
std::string key_label(Action action);

/// Whether holding a key or button down does `action` again and again.
bool may_repeat(Action action);

/// One step on the screen for an arrow, with y down; none for other actions.
std::optional<Point> direction_of(Action action);

}  // namespace fruitdrop::ui

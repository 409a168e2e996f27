// The screen in words, for a screen reader.
#pragma once

#include "shell/app.hpp"

namespace fruitdrop {

struct Description {
    struct Control {
        std::string id;
        std::string label;
        /// A button's detail, or the value of a control that has one.
        std::string value{};
        bool has_steps = false;
        bool enabled = true;
        bool is_chosen = false;
        ui::Rect place{};
    };

    std::string title;
    /// What the screen says, other than on its controls.
    std::vector<std::string> lines{};
    std::vector<Control> controls{};
    /// A page in front has no board.
    std::optional<ui::Rect> board{};

    // The rest is spoken whenever it changes.
    /// The control that has the focus, or else what is under the board's cursor.
    std::string cursor{};
    /// What the latest move did. It starts with the move's number, so that two like moves are both spoken.
    std::string move{};
    /// The title of a page in front, the ending, or else the note or the hint beside the board.
    std::string note{};
    std::string message{};
};

/// Draws a frame, and describes it.
Description draw_and_describe(App& app, ui::Time now);

}  // namespace fruitdrop

// The controls that screens are made of, and how each looks. Form gives them their behaviour.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "ui/input.hpp"
#include "ui/viewport.hpp"

namespace fruitdrop::ui {

class Painter;
struct TextStyle;

/// Draws something to fit a box.
using Picture = std::function<void(Painter&, const Viewport&, Rect)>;

// Every control has an id and a label. The id is unique on its screen, and stays the same in every language
// and whatever the label says at the moment. The label says in words what the control is, even where it is
// not drawn.

struct Button {
    std::string id;
    std::string label;
    /// The action whose key presses it.
    std::optional<Action> shortcut{};
    std::function<void()> press{};
    bool enabled = true;
    bool primary = false;
    /// Small text in place of a key.
    std::string detail{};
    bool hides_key_if_narrow = false;
    /// A character such as an arrow, which is drawn in place of the label.
    std::string symbol{};
    /// Drawn on a card, in place of the label.
    Picture face{};
    /// The face is all that is drawn, and is a disc.
    bool is_round = false;
    /// Drawn on the button itself, in place of its label and key. It is given the label's colour.
    std::function<void(Painter&, const Viewport&, Rect, Color)> sign{};
};

/// One of a few options, stepped through in a ring.
struct Choice {
    std::string id;
    std::string label;
    std::vector<std::string> options;
    int chosen = 0;
    std::function<void(int)> choose;
    /// With its label hidden, the control gives its whole width to its value.
    bool hides_label = false;
};

struct Slider {
    std::string id;
    std::string label;
    int value = 0;
    int least = 0;
    int most = 0;
    std::function<void(int)> set;
    int stride = 1;
    bool hides_label = false;
    /// Drawn in place of all its parts. The whole of it is then the track.
    Picture face{};
};

using Widget = std::variant<Button, Choice, Slider>;

struct Control {
    Rect rect;
    Widget widget;

    [[nodiscard]] const std::string& id() const;
    [[nodiscard]] const std::string& label() const;
};

struct ControlState {
    bool hovered = false;
    bool focused = false;
    bool pressed = false;
};

/// The parts of a Choice or Slider. Its value lies between its two arrows.
struct ValueParts {
    Rect label;
    Rect less;
    Rect value;
    Rect more;
    /// A Slider's track, within `value`.
    Rect track;
};

ValueParts value_parts(const Control& control, const Viewport& viewport);

/// The track of a Slider that has a face.
Rect slider_track(Rect control, const Viewport& viewport);

void draw_control(Painter& painter, const Viewport& viewport, const Control& control, ControlState state);

/// The rounded ground that holds the board and groups of figures.
void draw_card(Painter& painter, const Viewport& viewport, Rect rect);

/// A paragraph in the middle of the box's height.
void draw_paragraph(Painter& painter, Rect box, const std::string& text, const TextStyle& style);

/// A card that holds one paragraph. Stars behind small text would read as punctuation.
void draw_note(Painter& painter, const Viewport& viewport, Rect card, const std::string& text,
               const TextStyle& style);

/// A track filled from the left to `share` of its length.
void draw_bar(Painter& painter, Rect track, double share, Color empty, Color filled);

}  // namespace fruitdrop::ui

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
    /// The key of this action also presses the button.
    std::optional<Action> shortcut{};
    std::function<void()> press{};
    bool enabled = true;
    bool primary = false;
    /// A detail is small text that is drawn beside the label or, on a narrow button, under it.
    std::string detail{};
    /// A tab or a tool is chosen while it is in force, and is then drawn as a primary button is.
    bool is_chosen = false;
    /// A symbol is a short text, such as an arrow or a day's number, that is drawn in place of the label.
    std::string symbol{};
    /// A face is a picture that is drawn on a card, in place of the label.
    Picture face{};
    /// A round button has half circles for its ends. If it has a face, it draws nothing else.
    bool is_round = false;
    /// A sign is drawn on the button in place of its label and key, and is given the label's colour.
    std::function<void(Painter&, const Viewport&, Rect, Color)> sign{};
};

/// A control that steps through a few options, and wraps round from the last to the first.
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
    /// A face is drawn in place of all the slider's parts, and the whole control is then the track.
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

/// Returns the track of a Slider that has a face.
Rect slider_track(Rect control, const Viewport& viewport);

void draw_control(Painter& painter, const Viewport& viewport, const Control& control, ControlState state);

/// Draws the rounded ground that holds text or a group of figures.
void draw_card(Painter& painter, const Viewport& viewport, Rect rect);
/// Draws a card in the colours of a board.
void draw_board_ground(Painter& painter, const Viewport& viewport, Rect rect);
/// Draws the ground of a page, on which its cards and controls lie.
void draw_sheet(Painter& painter, const Viewport& viewport, Rect rect);

/// Draws a line in the middle of the box, with smaller text than the style asks for if the box is too low.
Rect draw_line(Painter& painter, Rect box, const std::string& text, int size, Color color);

/// Draws a paragraph, centred vertically in the box.
void draw_paragraph(Painter& painter, Rect box, const std::string& text, const TextStyle& style);

/// Draws a paragraph on a card.
void draw_note(Painter& painter, const Viewport& viewport, Rect card, const std::string& text,
               const TextStyle& style);

/// Draws a track that is filled from the left to `share` of its length.
void draw_bar(Painter& painter, Rect track, double share, Color empty, Color filled);

}  // namespace fruitdrop::ui

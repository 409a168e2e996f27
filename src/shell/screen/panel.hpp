// All that the game screen says and offers besides the board itself, as one value. A view describes it, the
// shell lays it out and draws it, and a test can read it.
#pragma once

#include "shell/art/goal_line.hpp"
#include "shell/art/panel.hpp"
#include "ui/widgets.hpp"

namespace fruitdrop {

using Buttons = std::vector<ui::Button>;

/// A part of the screen that says something. One with no words is not shown.
struct Card {
    std::string words{};
    Tone tone = Tone::Plain;
    /// A card with a picture is drawn by that, and its words say what the picture shows.
    ui::Picture picture{};
};

struct Panel {
    std::string title;
    /// Says what sort of board this is.
    std::string subtitle;
    /// The time played, if it is on show beside the title.
    std::string clock;

    ScoreCard score;
    /// A few sentences that take the score card's place.
    std::string notice;

    /// The second card shows the first of these that is there: the goals, the summary, or the game's own
    /// details.
    std::vector<GoalLine> goals;
    std::optional<Summary> summary;
    Card details;
    /// Takes the place of both cards, as the welcome for a new player does.
    Card over_cards;
    /// Lies over the board and its confetti, as the card at a game's end does. It always has a picture.
    Card over_board;

    /// The one or two buttons under the cards, such as Hint.
    Buttons tools;
    /// The buttons that every game has, which a view may change.
    Buttons buttons;
    /// Buttons that stand in the second card's place, in two rows if there are more than one.
    Buttons keypad;
    /// Actions that have a key here, and a button only on the page that Choose opens.
    Buttons links;

    /// Puts `button` in the place of the one among `buttons` that has this id, if there is one.
    void replace_button(const std::string& id, ui::Button button) {
        const auto found = std::ranges::find(buttons, id, &ui::Button::id);
        if (found != buttons.end()) *found = std::move(button);
    }
};

}  // namespace fruitdrop

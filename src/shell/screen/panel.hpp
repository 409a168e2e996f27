// All that the game screen says and offers besides the board itself, as one value. A view describes it, the
// shell lays it out and draws it, and a test can read it.
#pragma once

#include "shell/art/goal_line.hpp"
#include "shell/art/panel.hpp"
#include "ui/widgets.hpp"

namespace fruitdrop {

using Buttons = std::vector<ui::Button>;

/// A box of text or a picture on the game screen. A card with no words is not shown.
struct Card {
    std::string words{};
    Tone tone = Tone::Plain;
    /// If a card has a picture, only that is drawn, and the card's words describe it.
    ui::Picture picture{};
};

struct Panel {
    std::string title;
    /// The subtitle says what sort of board is being played.
    std::string subtitle;
    /// The time played is shown beside the title, unless this text is empty.
    std::string clock;

    ScoreCard score;
    /// A notice is a few sentences that take the score card's place.
    std::string notice;

    /// The second card shows the goals if there are any, else the summary, else the game's own details.
    std::vector<GoalLine> goals;
    std::optional<Summary> summary;
    Card details;
    /// A card here takes the place of both usual cards, as the welcome for a new player does.
    Card over_cards;
    /// A card here lies over the board and its confetti, as the ending card does. It must have a picture.
    Card over_board;

    /// The one or two buttons under the cards, such as Hint.
    Buttons tools;
    /// The buttons that every game has, which a view may change.
    Buttons buttons;
    /// A keypad takes the second card's place, in two rows if it has more than one button.
    Buttons keypad;
    /// Links are actions that have a key on this screen, and a button only on the page that Choose opens.
    Buttons links;

    /// Puts `button` in the place of the one among `buttons` that has this id, if there is one.
    void replace_button(const std::string& id, ui::Button button) {
        const auto found = std::ranges::find(buttons, id, &ui::Button::id);
        if (found != buttons.end()) *found = std::move(button);
    }
};

}  // namespace fruitdrop

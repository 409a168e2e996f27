// All that the game screen says and offers besides the board itself, as one value. A view describes it, the
// shell lays it out and draws it, and a test can read it.
#pragma once

#include "shell/art/goal_line.hpp"
#include "shell/art/panel.hpp"
#include "shell/screen/ending.hpp"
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

/// Cards of which the player must take one. They have the board's place, under their heading.
struct CardChoice {
    /// The heading must have a picture.
    Card heading;
    Buttons cards;
};

struct Panel {
    std::string title;
    /// The subtitle says what sort of board is being played.
    std::string subtitle;
    /// The time played is shown beside the title, unless this text is empty.
    std::string clock;

    ScoreCard score;
    /// The second card shows the goals if there are any, and else the game's own details, which must have a
    /// picture.
    std::vector<GoalLine> goals;
    Card details;
    /// The note is a sentence to the player, such as a lesson or a hint.
    Card note;
    /// A card here lies over the board, as a banner does. It must have a picture.
    Card over_board;
    CardChoice choice;
    /// While there is an ending, its card and its buttons take the place of the note and the other buttons.
    std::optional<Ending> ending;

    /// The round buttons, which are usually Undo and Hint.
    Buttons tools;
    /// Offers are buttons with words, for what a game needs often or just now.
    Buttons offers;
    Buttons keypad;
    /// A palette has many small keys, which lie under the board.
    Buttons palette;
    /// The first two buttons of the ending card are its large ones.
    Buttons on_ending;
    /// The buttons of the menu. Their keys also work while the menu is closed.
    Buttons menu;
    /// Links lead to pages of this game. They are in the menu, and on the page that Choose opens.
    Buttons links;

    /// Returns the button with this key, wherever it is, or null. Links are left to run_action().
    [[nodiscard]] const ui::Button* button_for(ui::Action key) const {
        for (const Buttons* buttons : {&tools, &offers, &keypad, &on_ending, &menu}) {
            const auto found = std::ranges::find(*buttons, key, &ui::Button::shortcut);
            if (found != buttons->end()) return &*found;
        }
        return nullptr;
    }

    /// Puts `button` in the place of the one with this id, on the ending card and in the menu.
    void replace_button(const std::string& id, const ui::Button& button) {
        for (Buttons* buttons : {&on_ending, &menu})
            std::ranges::replace_if(
                *buttons, [&](const ui::Button& each) { return each.id == id; }, button);
    }
};

}  // namespace fruitdrop

// Where the parts of the play screen go. The board is in the middle, with the figures at its left and the
// buttons at its right, or above and below it in a tall window. No place depends on the board's shape, so no
// button moves from one level to the next.
#pragma once

#include "shell/screen/panel.hpp"
#include "ui/messages.hpp"

namespace fruitdrop {

struct PlayLayout {
    /// The board is centred in this area.
    ui::Rect board;
    ui::Rect header;
    ui::Rect menu;
    /// A part that has no room has no height.
    ui::Rect score;
    ui::Rect details;
    /// The note's card is as high as its words need, and is centred in this area.
    ui::Rect note;
    std::vector<ui::Rect> tools;
    std::vector<ui::Rect> offers;
    std::vector<ui::Rect> keypad;
    std::vector<ui::Rect> palette;
    /// Messages take the note's place, where they hide neither the title, the goals nor a board in play. A
    /// medal's banner goes where a long message does.
    ui::MessageAreas messages;

    ui::Rect choice_heading;
    std::vector<ui::Rect> choice;

    ui::Rect ending;
    ui::Rect ending_words;
    std::vector<ui::Rect> on_ending;
};

PlayLayout lay_out_play(const Panel& panel, const ui::Viewport& viewport);

/// Places the ending card over the top of the board, and leaves the rest as it is.
void place_ending_over(PlayLayout& layout, const Panel& panel, const ui::Viewport& viewport);
/// Places the ending card where the buttons were, and takes the room that it needs from the board.
void place_ending_beside(PlayLayout& layout, const Panel& panel, const ui::Viewport& viewport);

}  // namespace fruitdrop

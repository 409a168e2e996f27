// Where the parts of the play screen go: the panel beside the board, or below it in a tall window.
#pragma once

#include <vector>

#include "app/fruitdrop/board_layout.hpp"

namespace fruitdrop::app {

struct PlayLayout {
    BoardLayout board;
    ui::Rect header;
    ui::Rect score;
    /// The fruit left during the game, and how the score adds up after it.
    ui::Rect details;
    /// In pairs, the last of which stands apart.
    std::vector<ui::Rect> buttons;
    ui::Rect messages;
};

PlayLayout lay_out_play(const Game& game, bool over, int button_pairs, const ui::Screen& screen);

}  // namespace fruitdrop::app

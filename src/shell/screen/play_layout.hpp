// Where the parts of the play screen go: the panel beside the board, or below it in a tall window.
#pragma once

#include <functional>
#include <vector>

#include "ui/screen.hpp"

namespace fruitdrop::app {

struct PlayLayout {
    /// The board is centred in this.
    ui::Rect board;
    ui::Rect header;
    ui::Rect score;
    /// The game's own card during play, and the summary after it.
    ui::Rect details;
    /// In pairs, the last of which stands apart.
    std::vector<ui::Rect> buttons;
    ui::Rect messages;
};

struct PlayNeeds {
    /// The part of an area that the board takes.
    std::function<ui::Rect(ui::Rect)> well_in;
    bool over = false;
    int button_pairs = 0;
    /// The height of the game's own card in the usual window.
    int details_units = 108;
};

PlayLayout lay_out_play(const PlayNeeds& needs, const ui::Screen& screen);

}  // namespace fruitdrop::app

// Where the parts of the play screen go: the panel beside the board, or below it in a tall window.
// The layout is the same during a game and after it, so that no button moves under the pointer.
#pragma once

#include <array>
#include <functional>
#include <vector>

#include "ui/messages.hpp"

namespace fruitdrop {

struct PlayLayout {
    /// The board is centred in this area.
    ui::Rect board;
    ui::Rect header;
    ui::Rect score;
    /// During play, the game's own card goes here.
    ui::Rect details;
    /// After the game, the summary covers the details and perhaps the tools.
    ui::Rect summary;
    std::array<ui::Rect, 2> tools;
    /// The buttons come in pairs, and the last pair stands apart from the others.
    std::vector<ui::Rect> buttons;
    ui::MessageAreas messages;
};

struct PlayNeeds {
    /// Gives the part of an area that the view takes.
    std::function<ui::Rect(ui::Rect)> card_in;
    bool has_tools = false;
    int button_count = 0;
    /// The height of the game's own card, in a window of the usual size.
    int details_units = 0;
    /// A score card with stars is taller.
    bool has_stars = false;
};

PlayLayout lay_out_play(const PlayNeeds& needs, const ui::Viewport& viewport);

}  // namespace fruitdrop

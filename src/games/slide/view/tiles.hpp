// Draws a board of the sliding puzzle.
#pragma once

#include "games/slide/slide.hpp"
#include "games/slide/view/pictures.hpp"
#include "shell/art/grid_layout.hpp"

namespace fruitdrop::slide {

/// Places count from the top left, and cells from the bottom left.
inline Cell cell_of_place(int place, int side) {
    return {place % side, side - 1 - place / side};
}

struct SlideMarks {
    /// While tiles slide, this gives the top left corner of each.
    std::function<ui::Point(int tile)> corner_of{};
    std::vector<int> lit{};
    /// The completion runs from 0 to 1 as a solved picture's seams close and its last piece comes in.
    double completion = 0;
};

void draw_tiles(ui::Painter& painter, const ui::Viewport& viewport, const AppContext& context,
                const GridLayout& grid, const Position& position, const SlideMarks& marks = {});

}  // namespace fruitdrop::slide

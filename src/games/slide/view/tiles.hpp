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
    /// The top left corner of a tile, where that is not its place.
    std::function<ui::Point(int tile)> corner_of{};
    std::vector<int> lit{};
    /// From 0 to 1, as the seams close and the last piece comes in.
    double completion = 0;
};

void draw_tiles(ui::Painter& painter, const ui::Viewport& viewport, const AppContext& context,
                const GridLayout& grid, const Position& position, const SlideMarks& marks = {});

}  // namespace fruitdrop::slide

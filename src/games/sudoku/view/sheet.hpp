// Draws a Sudoku grid.
#pragma once

#include <map>

#include "games/sudoku/grid.hpp"
#include "shell/art/grid_layout.hpp"
#include "ui/painter.hpp"

namespace fruitdrop::sudoku {

inline constexpr Size kSheetSize{9, 9};

inline Cell cell_of_index(Index index) {
    return {static_cast<int>(column_of(index)), 8 - static_cast<int>(row_of(index))};
}

inline Index index_of_cell(Cell cell) {
    const int index = (8 - cell.y) * 9 + cell.x;
    return static_cast<Index>(index);
}

struct Sheet {
    Grid grid{};
    /// Drawn plain. The rest of the grid is in the player's ink.
    Grid givens{};
    Candidates marks{};
    /// Its units are shaded, and its digit stands out everywhere.
    std::optional<Index> chosen{};
    /// This digit stands out in the place of the chosen cell's.
    Digit held = 0;
    Grid colors{};

    // A hint's: the cells that force it, those that it changes, and the marks that it is about.
    std::vector<Index> reasons{};
    std::vector<Index> targets{};
    Candidates doomed{};
    /// These are red, in the place of any digits that clash.
    std::vector<Index> mistakes{};

    /// From 0 to 1, for cells that have just been filled or have completed a unit.
    std::map<Index, double> flashes{};
};

/// `number` is from 1 to 9.
ui::Color cell_color(Digit number);

void draw_sheet(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& grid,
                const Sheet& sheet);

}  // namespace fruitdrop::sudoku

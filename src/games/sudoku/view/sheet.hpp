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
    /// The givens are drawn plain, and the other digits in the player's ink.
    Grid givens{};
    Candidates marks{};
    /// The chosen cell's row, column and box are shaded, and its digit stands out everywhere.
    std::optional<Index> chosen{};
    /// A held digit stands out instead of the chosen cell's digit.
    Digit held = 0;
    Grid colors{};

    // A hint highlights the cells that force it, the cells that it changes, and the marks that it is about.
    std::vector<Index> reasons{};
    std::vector<Index> targets{};
    Candidates doomed{};
    /// If any mistakes are listed, they are drawn red instead of the digits that clash.
    std::vector<Index> mistakes{};

    /// Cells that have just been filled, or have completed a unit, flash with a strength from 0 to 1.
    std::map<Index, double> flashes{};
};

/// `number` is from 1 to 9.
ui::Color cell_color(Digit number);

void draw_sheet(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& grid,
                const Sheet& sheet);

}  // namespace fruitdrop::sudoku

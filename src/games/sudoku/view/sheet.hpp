// Draws a Sudoku grid.
#pragma once

#include <map>

#include "games/sudoku/grid.hpp"
#include "shell/art/grid_layout.hpp"
#include "ui/painter.hpp"

namespace fruitdrop::app {

inline constexpr Size kSheetSize{9, 9};

inline Cell cell_of_index(sudoku::Index index) {
    return {static_cast<int>(sudoku::column_of(index)), 8 - static_cast<int>(sudoku::row_of(index))};
}

inline sudoku::Index index_of_cell(Cell cell) {
    const int index = (8 - cell.y) * 9 + cell.x;
    return static_cast<sudoku::Index>(index);
}

struct Sheet {
    sudoku::Grid grid{};
    /// Drawn plain. The rest of the grid is in the player's ink.
    sudoku::Grid givens{};
    sudoku::Candidates marks{};
    /// Its units are shaded, and its digit stands out everywhere.
    std::optional<sudoku::Index> chosen{};

    // A hint's: the cells that force it, those that it changes, and the marks that it strikes out.
    std::vector<sudoku::Index> reasons{};
    std::vector<sudoku::Index> targets{};
    sudoku::Candidates doomed{};
    std::optional<sudoku::Index> mistake{};

    /// From 0 to 1, for cells that have just been filled or have completed a unit.
    std::map<sudoku::Index, double> flashes{};
};

void draw_sheet(ui::Painter& painter, const ui::Screen& screen, const GridLayout& grid, const Sheet& sheet);

}  // namespace fruitdrop::app

#include "games/sudoku/grid.hpp"

#include <algorithm>

namespace fruitdrop::sudoku {

std::vector<Digit> listed(Digits digits) {
    std::vector<Digit> list;
    for (; digits != 0; digits = without(digits, only(list.back()))) list.push_back(lowest(digits));
    return list;
}

Candidates candidates_of(const Grid& grid) {
    Candidates candidates{};
    for (Index cell = 0; cell < kCells; ++cell) candidates[cell] = grid[cell] == 0 ? kAllDigits : 0;
    for (const Unit& unit : kUnits) {
        Digits used = 0;
        for (const Index cell : unit) used |= only(grid[cell]);
        for (const Index cell : unit) candidates[cell] = without(candidates[cell], used);
    }
    return candidates;
}

bool conflicts(const Grid& grid, Index cell) {
    for (Index other = 0; other < kCells && grid[cell] != 0; ++other) {
        if (grid[other] == grid[cell] && sees(cell, other)) return true;
    }
    return false;
}

int filled_count(const Grid& grid) {
    return static_cast<int>(std::ranges::count_if(grid, [](Digit digit) { return digit != 0; }));
}

}  // namespace fruitdrop::sudoku

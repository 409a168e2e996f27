#include "games/sudoku/dead_end.hpp"

#include <algorithm>
#include <iterator>

#include "games/sudoku/solver.hpp"

namespace fruitdrop::sudoku {

DeadEnd dead_end_of(const Grid& grid, const std::stop_token& stop) {
    const std::vector<Index> clashing = cells_where([&](Index cell) { return conflicts(grid, cell); });
    if (!clashing.empty()) return {DeadEnd::Type::Clash, clashing};

    const Candidates candidates = candidates_of(grid);
    const std::vector<Index> dead =
        cells_where([&](Index cell) { return grid[cell] == 0 && candidates[cell] == 0; });
    if (!dead.empty()) return {DeadEnd::Type::NoDigit, dead};

    for (std::size_t unit = 0; unit < kUnits.size(); ++unit) {
        Digits homeless = kAllDigits;
        for (const Index cell : kUnits[unit])
            homeless = without(homeless, candidates[cell] | only(grid[cell]));
        if (homeless == 0) continue;
        std::vector<Index> empty;
        std::ranges::copy_if(kUnits[unit], std::back_inserter(empty),
                             [&](Index cell) { return grid[cell] == 0; });
        return {DeadEnd::Type::NoPlace, empty, unit, lowest(homeless)};
    }

    return {DeadEnd::Type::Hidden, cells_where([&](Index cell) {
                Grid fewer = grid;
                fewer[cell] = 0;
                return grid[cell] != 0 && !solutions(fewer, 1, stop).empty();
            })};
}

}  // namespace fruitdrop::sudoku

#include "games/sudoku/generator.hpp"

#include <numeric>

#include "core/random.hpp"
#include "games/sudoku/solver.hpp"

namespace fruitdrop::sudoku {
namespace {

constexpr int kFewestEasyGivens = 36;

/// Each cell in turn takes a random digit that still leaves a solution.
Grid random_solution(Random& random) {
    Grid grid{};
    for (Index cell = 0; cell < kCells; ++cell) {
        std::vector<Digit> digits = listed(candidates_of(grid)[cell]);
        random.shuffle(digits);
        for (const Digit digit : digits) {
            grid[cell] = digit;
            if (digit == digits.back() || count_solutions(grid, 1) == 1) break;
        }
    }
    return grid;
}

/// Empties opposite cells together, wherever that leaves one solution.
Grid dig(Grid grid, int fewest_givens, Random& random) {
    std::vector<Index> cells(kCells / 2 + 1);
    std::iota(cells.begin(), cells.end(), 0);
    random.shuffle(cells);
    for (const Index cell : cells) {
        Grid emptier = grid;
        emptier[cell] = emptier[kCells - 1 - cell] = 0;
        if (filled_count(emptier) >= fewest_givens && count_solutions(emptier, 2) == 1) grid = emptier;
    }
    return grid;
}

}  // namespace

Difficulty difficulty_of(Technique hardest) {
    if (hardest >= Technique::XWing) return Difficulty::Expert;
    if (hardest >= Technique::NakedPair) return Difficulty::Hard;
    return hardest == Technique::LockedCandidates ? Difficulty::Medium : Difficulty::Easy;
}

Grid generate(Difficulty level, std::uint64_t seed) {
    Random random = Random::stream(seed, static_cast<std::uint64_t>(level));
    const Grid solution = random_solution(random);
    while (true) {
        const Grid puzzle = dig(solution, level == Difficulty::Easy ? kFewestEasyGivens : 0, random);
        const std::optional<Technique> hardest = hardest_needed(puzzle);
        if (hardest && difficulty_of(*hardest) == level) return puzzle;
    }
}

}  // namespace fruitdrop::sudoku

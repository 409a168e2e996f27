#include <ostream>

#include "cli/commands.hpp"
#include "cli/puzzle_arguments.hpp"
#include "games/sudoku/files.hpp"
#include "games/sudoku/solver.hpp"
#include "games/sudoku/sudoku.hpp"

namespace fruitdrop::cli {
namespace {

/// Prints a line for each puzzle of the file as it is read.
template <typename Answer>
void answer_each(const Arguments& arguments, std::ostream& out, Answer answer) {
    with_input(arguments.game.value(), [&](std::FILE* file) {
        sudoku::for_each_puzzle(file, [&](const sudoku::Grid& puzzle) { print_line(out, answer(puzzle)); });
    });
}

}  // namespace

void run_sudoku_solve(const Arguments& arguments, std::ostream& out) {
    answer_each(arguments, out, [](const sudoku::Grid& puzzle) {
        const std::vector<sudoku::Grid> found = sudoku::solutions(puzzle, 1);
        return found.empty() ? "none" : sudoku::write_line(found.front());
    });
}

void run_sudoku_count(const Arguments& arguments, std::ostream& out) {
    answer_each(arguments, out, [&](const sudoku::Grid& puzzle) {
        return std::to_string(sudoku::count_solutions(puzzle, arguments.limit));
    });
}

void run_sudoku_deal(const Arguments& arguments, std::ostream& out) {
    const Variant variant = chosen_variant(arguments, sudoku::Puzzle::options());
    const std::uint64_t seed = chosen_seed(arguments);
    for (std::size_t number = 0; number < arguments.count; ++number)
        print_line(
            out, sudoku::write_line(PuzzleGame<sudoku::Puzzle>::deal(variant, seed + number).start().givens));
}

}  // namespace fruitdrop::cli

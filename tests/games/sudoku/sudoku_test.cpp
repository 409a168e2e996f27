#include <fmt/format.h>

#include <set>

#include "base/join.hpp"
#include "engine/game_type_of.hpp"
#include "games/sudoku/dead_end.hpp"
#include "games/sudoku/files.hpp"
#include "games/sudoku/generator.hpp"
#include "games/sudoku/hint.hpp"
#include "games/sudoku/solver.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace fruitdrop::test {
namespace {

using sudoku::Difficulty;
using sudoku::Grid;
using sudoku::Hint;
using SudokuGame = GameOf<sudoku::Rules>;

/// Plain backtracking, to hold the fast solver against.
std::size_t count_plainly(Grid grid) {
    const auto empty = static_cast<sudoku::Index>(std::ranges::find(grid, 0) - grid.begin());
    if (empty == sudoku::kCells) return 1;
    std::size_t count = 0;
    for (const sudoku::Digit digit : sudoku::listed(sudoku::candidates_of(grid)[empty])) {
        grid[empty] = digit;
        count += count_plainly(grid);
    }
    return count;
}

std::string rows_with(const Grid& grid,
                      const std::function<std::string(std::size_t, const std::string&)>& dress) {
    std::string text;
    for (std::size_t row = 0; row < 9; ++row) text += dress(row, sudoku::write_line(grid).substr(9 * row, 9));
    return text;
}

}  // namespace

TEST_CASE("The Sudoku solver counts as plain backtracking does") {
    Random random(5);
    std::set<std::size_t> counts;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Grid grid = sudoku::generate(Difficulty::Easy, seed);
        for (int hole = 0; hole < 10; ++hole) grid.begin()[random.between(0, 80)] = 0;
        const auto cell = static_cast<sudoku::Index>(std::ranges::find(grid, 0) - grid.begin());
        if (seed % 3 == 0) grid[cell] = sudoku::lowest(sudoku::candidates_of(grid)[cell]);
        const std::vector<Grid> found = sudoku::solutions(grid, 100'000);
        CHECK(found.size() == count_plainly(grid));
        CHECK(std::set(found.begin(), found.end()).size() == found.size());
        counts.insert(std::min<std::size_t>(2, found.size()));
    }
    CHECK(counts.size() == 3);
}

TEST_CASE("An empty Sudoku counts to the limit, and clashing givens have no solution") {
    CHECK(sudoku::count_solutions({}, 1000) == 1000);
    for (const sudoku::Index other : {1U, 8U, 10U, 72U}) {
        Grid grid{5};
        grid.at(other) = 5;
        CHECK(sudoku::count_solutions(grid, 2) == 0);
    }
}

TEST_CASE("Hints alone solve each level, never wrongly, and between them use every technique", "[sweep]") {
    std::set<sudoku::Technique> used;
    for (const Difficulty level :
         {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Expert}) {
        for (std::uint64_t seed = 0; seed < (level >= Difficulty::Hard ? 40 : 4); ++seed) {
            const Grid givens = sudoku::generate(level, seed);
            SudokuGame game = read_game_of<sudoku::Rules>(sudoku::write_line(givens));
            auto hardest = sudoku::Technique::HiddenSingle;
            while (!game.is_over()) {
                const Hint hint = sudoku::hint_for(game.position());
                REQUIRE((hint.type == Hint::Type::Deduction && game.play(hint.edits)));
                used.insert(hint.deduction.technique);
                hardest = std::max(hardest, hint.deduction.technique);
            }
            CHECK(sudoku::difficulty_of(hardest) == level);
        }
    }
    CHECK(used.size() == 9);
}

TEST_CASE("A hint never repeats what the pencil marks show, and marks that are too few mislead none") {
    int strikes = 0;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        sudoku::Position position = sudoku::Rules::deal({"expert"}, seed);
        sudoku::Position sparse = position;
        position.marks = position.candidates();
        while (position.grid != position.solution) {
            const Hint hint = sudoku::hint_for(position, position.marks);
            REQUIRE(hint.type == Hint::Type::Deduction);
            if (hint.deduction.fills) position = sudoku::Rules::after(position, hint.edits).value();
            // The player rubs the marks out by hand, so the game has no record of the deduction.
            for (const auto [cell, digits] : hint.deduction.strikes) {
                REQUIRE((position.marks[cell] & digits) == digits);
                position.marks[cell] ^= digits;
                ++strikes;
            }
        }
        std::ranges::transform(sparse.givens, sparse.marks.begin(),
                               [](sudoku::Digit given) { return sudoku::only(given == 0 ? 5 : 0); });
        while (sparse.grid != sparse.solution) {
            const Hint hint = sudoku::hint_for(sparse, sparse.marks);
            REQUIRE(hint.type == Hint::Type::Deduction);
            sparse = sudoku::Rules::after(sparse, hint.edits).value();
        }
    }
    CHECK(strikes > 6);
}

TEST_CASE("A missing pencil mark is a mistake if it was erased, or if the cell looks complete") {
    // The first cell is 4, and its candidates are 2, 3, 4 and 6.
    const auto [moves, is_mistake] = GENERATE(table<std::string, bool>({{"r1c1+4 r1c1+2 r1c1+4", true},
                                                                        {"r1c1+4 r1c1+4", true},
                                                                        {"r1c1+2 r1c1+3 r1c1+6", true},
                                                                        {"r1c1+2 r1c1+3", false},
                                                                        {"r1c1+4 r1c1+4 r1c1+4", false},
                                                                        {"r1c1+4 r1c1=0 r1c1+2", false}}));
    CAPTURE(moves);
    SudokuGame game = deal_game_of<sudoku::Rules>({"hard"}, 3);
    for (const std::string_view move : words(moves))
        REQUIRE(game.play(sudoku::Rules::read_move(move).value()));
    const Hint hint = sudoku::hint_for(game.position(), game.position().marks, game.moves());
    CHECK((hint.type == Hint::Type::LostCandidate) == is_mistake);
}

TEST_CASE("A hint that erases a wrong digit gives back the marks that it cleared") {
    SudokuGame game = deal_game_of<sudoku::Rules>({"hard"}, 3);
    for (const char* move : {"r1c1+4", "r1c2=4,r1c1+4"})
        REQUIRE(game.play(sudoku::Rules::read_move(move).value()));
    REQUIRE(game.play(sudoku::hint_for(game.position(), game.position().marks, game.moves()).edits));
    CHECK(game.position().grid[1] == 0);
    CHECK(game.position().marks[0] == sudoku::only(4));
}

TEST_CASE("Where no cell or unit shows why a grid has no solution, the digits to blame are found") {
    Grid grid = sudoku::generate(Difficulty::Hard, 3);
    grid[0] = 2;
    const sudoku::DeadEnd end = sudoku::dead_end_of(grid);
    REQUIRE(end.type == sudoku::DeadEnd::Type::Hidden);
    CHECK(std::ranges::count(end.cells, 0) == 1);
    CHECK(std::ssize(end.cells) < sudoku::filled_count(grid));
}

TEST_CASE("A hint shows a mistake first, and reveals a cell when no technique applies") {
    SudokuGame game = deal_game_of<sudoku::Rules>({"easy"}, 1);
    const Hint first = sudoku::hint_for(game.position());
    const sudoku::Digit right = game.position().solution[first.cell];
    game.play({{first.cell, sudoku::Edit::Type::Write, static_cast<sudoku::Digit>(right % 9 + 1)}});
    CHECK(sudoku::hint_for(game.position()).type == Hint::Type::WrongDigit);
    game.seek(game.move_count() - 1);
    game.play({{first.cell, sudoku::Edit::Type::Strike, right}});
    CHECK(sudoku::hint_for(game.position()).type == Hint::Type::LostCandidate);

    sudoku::Position open{.solution = game.position().solution};
    const Hint reveal = sudoku::hint_for(open);
    CHECK(reveal.type == Hint::Type::Reveal);
    CHECK(reveal.edits.front().digit == open.solution[reveal.cell]);
}

TEST_CASE("Every form of Sudoku file gives the same puzzle") {
    const Grid grid = sudoku::generate(Difficulty::Medium, 2);
    const std::string line = sudoku::write_line(grid);
    const auto framed = [](std::size_t row, const std::string& cells) {
        return (row % 3 == 0 ? "*---+---+---*\n|" : "|") + cells.substr(0, 3) + "|" + cells.substr(3, 3) +
               "|" + cells.substr(6) + "|\n";
    };
    const auto spaced = [](std::size_t row, const std::string& cells) {
        return fmt::format(" {}\r\n{}", join(cells, " "), row % 3 == 2 ? "\r\n" : "");
    };
    for (const std::string& text :
         {line, "\uFEFF" + replace_all(line, ".", "0") + "\r\n", replace_all(line, ".", "X"),
          replace_all(line, ".", "_"),
          "#Aauthor\n#B03-08-2006\n[Puzzle]\n" + replace_all(sudoku::write_rows(grid), ".", "*") +
              "[State]\n123",
          "Puzzle,\n" + line + ",\n", line + "  rated 7.2",
          replace_all(sudoku::write_rows(grid), "\n", "\n\n"), "#AJ\xfcrgen\n" + line,
          rows_with(grid, framed), rows_with(grid, spaced)}) {
        CAPTURE(text);
        CHECK(sudoku::read_first(text) == grid);
    }
}

TEST_CASE("A malformed Sudoku is refused with its line") {
    CHECK(refusal([] { sudoku::read_first("\n" + std::string(80, '.')); }) ==
          "line 2: a line has 9 or 81 cells, not 80");
    CHECK(refusal([] { sudoku::read_first("123456789\n123456789\n\n123456789"); }) ==
          "line 2: the board ends after 2 of its 9 rows");
    CHECK(mentions(refusal([] { sudoku::read_first("123456789\n1234?6789"); }), "line 2: a cell is a digit"));
    const std::string rows = sudoku::write_rows({});
    CHECK(refusal([&] { sudoku::read_first(rows.substr(60) + "\n" + rows); }) ==
          "line 3: the board ends after 3 of its 9 rows");
    CHECK(refusal([&] { sudoku::read_first(rows.substr(30) + "\n" + rows); }) ==
          "line 6: the board ends after 6 of its 9 rows");
    CHECK(mentions(refusal([] { read_game_of<sudoku::Rules>(std::string(81, '.')); }), "several solutions"));
}

}  // namespace fruitdrop::test

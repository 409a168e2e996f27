#include "puzzles/sudoku/sudoku.hpp"

#include "app/sudoku/sheet.hpp"
#include "puzzles/sudoku/files.hpp"
#include "support/catch.hpp"
#include "support/puzzles.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {
namespace {

using sudoku::Index;

sudoku::Position start_sudoku(Driver& driver, const std::string& level = "easy") {
    drop_text(driver, PuzzleGame<sudoku::Puzzle>::deal({level}, 1).write());
    return game_in<sudoku::Puzzle>(driver).start();
}

void click_cell(Driver& driver, Index cell) {
    driver.click(centre_in_grid(driver, app::kSheetSize, app::cell_of_index(cell)));
}

sudoku::Position sudoku_in(Driver& driver) {
    return game_in<sudoku::Puzzle>(driver).position();
}

std::string design_in(Driver& driver) {
    let_it_think(driver);
    return driver.app().shell().scenes.game().text_to_share();
}

}  // namespace

TEST_CASE(
    "Digits come from the keys or the pad, marks from the pencil, and a digit clears the marks that see it") {
    Driver driver(game_of(kSpecBoard));
    const sudoku::Grid givens = start_sudoku(driver).givens;
    const auto first = static_cast<Index>(std::ranges::find(givens, 0) - givens.begin());
    const auto second =
        static_cast<Index>(std::find(givens.begin() + first + 1, givens.end(), 0) - givens.begin());
    REQUIRE(sudoku::sees(first, second));

    click_cell(driver, first);
    driver.key(SDLK_3, KMOD_SHIFT);
    driver.keys({SDLK_t, SDLK_7, SDLK_t});
    CHECK(sudoku_in(driver).marks[first] == (sudoku::only(3) | sudoku::only(7)));
    click_cell(driver, second);
    driver.keys({SDLK_SPACE, SDLK_RIGHT, SDLK_RIGHT, SDLK_SPACE});
    CHECK(sudoku_in(driver).grid[second] == 3);
    CHECK(sudoku_in(driver).marks[first] == sudoku::only(7));
    driver.keys({SDLK_z, SDLK_e});
    CHECK(sudoku_in(driver).marks[first] == (sudoku::only(3) | sudoku::only(7)));
    CHECK(sudoku_in(driver).marks[second] == sudoku::candidates_of(givens)[second]);
}

TEST_CASE("Following the hints solves an expert Sudoku") {
    Driver driver(game_of(kSpecBoard));
    start_sudoku(driver, "expert");
    for (int press = 0; press < 200; ++press) driver.key(SDLK_h);
    CHECK(driver.shows("Solved!"));
}

TEST_CASE("The designer counts solutions as a puzzle is typed, and pages, takes, saves and plays") {
    const TempFolder data;
    Driver driver(data.path());
    const sudoku::Position puzzle = sudoku::Puzzle::deal({"medium"}, 1);
    open_puzzle(driver, "sudoku-design");
    design_in(driver);
    CHECK(driver.shows("1000+"));
    driver.keys({SDLK_5, SDLK_5});
    design_in(driver);
    CHECK(driver.shows("No solution"));

    driver.keys({SDLK_BACKSPACE, SDLK_BACKSPACE});
    for (const char cell : sudoku::write_line(puzzle.givens)) driver.key(cell);
    CHECK(design_in(driver) == sudoku::write_line(puzzle.givens));
    CHECK(driver.shows("Medium"));
    driver.key(SDLK_s, KMOD_CTRL);
    driver.keys({SDLK_h, SDLK_t});
    CHECK(design_in(driver) == sudoku::write_line(puzzle.solution));

    driver.key(SDLK_o, KMOD_CTRL);
    driver.key(SDLK_RETURN);
    CHECK(design_in(driver) == sudoku::write_line(puzzle.givens));
    driver.click_text("Play it");
    CHECK(sudoku_in(driver) == puzzle);
}

}  // namespace fruitdrop::test

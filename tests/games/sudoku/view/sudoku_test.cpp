#include "games/sudoku/sudoku.hpp"

#include "engine/game_type_of.hpp"
#include "games/sudoku/files.hpp"
#include "games/sudoku/view/hint_steps.hpp"
#include "support/catch.hpp"
#include "support/other_games.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {
namespace {

using namespace std::string_literals;
using sudoku::Index;

constexpr const char* kMarkedStart =
    "puzzle: sudoku\nstart: "
    "12..863...4...16785...341.9.....54...3.....6...58.....2.659...39834...1...461..92\n";

sudoku::Position start_sudoku(Driver& driver, const std::string& level = "easy") {
    drop_text(driver, deal_game_of<sudoku::Rules>({level}, 1).text());
    return game_in<sudoku::Rules>(driver).start();
}

void click_cell(Driver& driver, Index cell) {
    driver.click(driver.centre_of(sudoku::cell_of_index(cell)));
}

sudoku::Position sudoku_in(Driver& driver) {
    return game_in<sudoku::Rules>(driver).position();
}

std::string design_in(Driver& driver) {
    driver.let_coach_think();
    return driver.session().type().text_to_share(driver.session().game(), {});
}

}  // namespace

TEST_CASE(
    "Digits come from the keys or the pad, marks from the pencil, and a digit clears the marks that see it") {
    Driver driver(game_of(kSpecBoard));
    const sudoku::Grid givens = start_sudoku(driver).givens;
    const sudoku::Candidates candidates = sudoku::candidates_of(givens);
    const auto takes_three = [](sudoku::Digits digits) { return sudoku::has(digits, 3); };
    const auto second =
        static_cast<Index>(std::ranges::find_if(candidates, takes_three) - candidates.begin());
    Index first = 0;
    while (givens.at(first) != 0 || !sudoku::sees(first, second)) ++first;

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

TEST_CASE("A digit that is picked first lights up, goes in with a click a cell, and is counted down") {
    Driver driver(game_of(kSpecBoard));
    drop_text(driver, kMarkedStart);
    const auto lit_area = [&] { return std::ranges::count(driver.frame(), 0xffffe27a); };
    // The texts of the pad come last.
    const std::vector<DrawnText> texts = driver.texts();
    const ui::Rect seven = std::ranges::find(texts.rbegin(), texts.rend(), "7", &DrawnText::text)->box;
    const auto gaps_around_dots = [&] {
        const Frame frame = driver.frame();
        const auto at = [&](int x, int y) { return frame.begin()[y * ui::kUsualWindow.w + x]; };
        const std::uint32_t ground = at(seven.centre().x, seven.y + 4);
        int gaps = 0;
        for (int x = seven.x; x < seven.right(); ++x)
            gaps += at(x, seven.bottom() + 1) == ground && at(x - 1, seven.bottom() + 1) != ground ? 1 : 0;
        return gaps;
    };
    CHECK(gaps_around_dots() == 8 + 1);
    const auto of_the_ones = lit_area();
    driver.click(seven.centre());
    CHECK(lit_area() > 0);
    CHECK(lit_area() < of_the_ones / 2);

    for (const Index cell : {2U, 30U, 40U, 40U}) click_cell(driver, cell);
    CHECK(sudoku_in(driver).grid[2] == 7);
    CHECK(sudoku_in(driver).grid[30] == 7);
    CHECK(sudoku_in(driver).grid[40] == 0);
    CHECK(gaps_around_dots() == 6 + 1);

    driver.key(SDLK_ESCAPE);
    click_cell(driver, 40);
    CHECK(sudoku_in(driver).grid[40] == 0);
}

TEST_CASE("Any cell takes a colour, which is saved and undone as a move is") {
    Driver driver(game_of(kSpecBoard));
    drop_text(driver, kMarkedStart);
    const auto colored_area = [&] {
        return std::ranges::count(driver.frame(), ui::to_argb(sudoku::cell_color(2)));
    };
    driver.keys({SDLK_k, SDLK_2, SDLK_RIGHT, SDLK_RIGHT, SDLK_2, SDLK_k, SDLK_7});
    CHECK(mentions(driver.session().game().text(), "moves: r1c1*2 r1c3*2 r1c3=7"));
    CHECK(read_game_of<sudoku::Rules>(driver.session().game().text()).position() == sudoku_in(driver));
    driver.wait(1s);
    const auto of_two = colored_area();
    driver.keys({SDLK_z, SDLK_z});
    CHECK(colored_area() > 1000);
    CHECK(colored_area() < of_two);
}

TEST_CASE("A digit that clashes or is erased costs no pencil marks") {
    Driver driver(game_of(kSpecBoard));
    drop_text(driver, kMarkedStart + "moves: r1c3+7 r1c3+9"s);
    const sudoku::Candidates marks = sudoku_in(driver).marks;
    click_cell(driver, 11);
    driver.key(SDLK_7);
    CHECK(sudoku_in(driver).marks == marks);
    driver.key(SDLK_9);
    CHECK(sudoku_in(driver).marks[2] == sudoku::only(7));
    driver.key(SDLK_0);
    CHECK(sudoku_in(driver).marks == marks);
}

TEST_CASE("A hint leaves only the wrong one of two clashing digits red") {
    Driver driver(game_of(kSpecBoard));
    drop_text(driver, kMarkedStart + "moves: r1c4=9 r1c3=9"s);
    const auto red_area = [&] { return std::ranges::count(driver.frame(), 0xffffc4bb); };
    const auto both = red_area();
    driver.take_help(SDLK_h);
    driver.key(SDLK_h);
    CHECK(red_area() > 0);
    CHECK(red_area() < both * 2 / 3);
}

TEST_CASE("A hint says where to look, then the technique, then the cell and the digit") {
    Driver driver(game_of(kSpecBoard));
    drop_text(driver, kMarkedStart);
    for (const char* words :
         {"Look in the bottom right box.",
          "Hidden single in the bottom right box: one digit has only one cell left.",
          "The green cell (row 7, column 8) takes the 4, which fits nowhere else in the bottom right box."}) {
        driver.take_help(SDLK_h);
        CHECK(driver.screen().panel().note.words == words);
        CHECK(driver.session().game().move_count() == 0);
    }
    driver.take_help(SDLK_h);
    CHECK(sudoku_in(driver).grid[61] == sudoku_in(driver).solution[61]);
}

TEST_CASE("A hint says first that a true candidate was erased, and puts it back") {
    Driver driver(game_of(kSpecBoard));
    const std::string marks = GENERATE("manual", "tidied", "automatic");
    driver.context().game_named("sudoku").prefer(driver.settings(), "marks", marks);
    drop_text(driver, deal_game_of<sudoku::Rules>({"hard"}, 3).text());
    driver.key(SDLK_e);
    const sudoku::Position before = sudoku_in(driver);
    driver.key(SDLK_4, KMOD_SHIFT);
    for (const char* words : {"A true candidate was erased or left out in the top left box.",
                              "The red cell (row 1, column 1) needs its candidate 4 back."}) {
        driver.take_help(SDLK_h);
        CHECK(driver.screen().panel().note.words == words);
    }
    driver.take_help(SDLK_h);
    CHECK(sudoku_in(driver) == before);
}

TEST_CASE("Every answer of a hint lights a cell, and none is in notation") {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        auto game = deal_game_of<sudoku::Rules>({"expert"}, seed);
        while (!game.is_over()) {
            const sudoku::Hint hint = sudoku::hint_for(game.position());
            sudoku::Sheet sheet{game.position().grid};
            sudoku::show_on(sheet, hint, sudoku::HintStep::Answer);
            const std::string words = sudoku::explain(hint, sudoku::HintStep::Answer);
            CHECK(std::ranges::count(sheet.targets, hint.cell) > 0);
            CHECK(mentions(words, "green cell"));
            CHECK_FALSE(mentions(words, fmt::format("c{}", sudoku::column_of(hint.cell) + 1)));
            REQUIRE(game.play(hint.edits));
        }
    }
}

TEST_CASE("Sudoku shows the cells left in the place of the time, unless the clock is on") {
    Driver driver(game_of(kSpecBoard));
    drop_text(driver, kMarkedStart);
    driver.draw();
    driver.watch(7s);
    CHECK(driver.shows("CELLS LEFT"));
    CHECK(driver.shows("45"));
    CHECK_FALSE(driver.shows("0:07"));
    driver.settings().shows_clock = true;
    CHECK(driver.shows("0:07"));
}

TEST_CASE("The designer says why there is no solution, and marks the place") {
    const auto [typed, words, cell] = GENERATE(table<std::string, std::string, Index>(
        {{"12345678.........9", "No solution: no digit fits the red cell (row 1, column 9).", 8},
         {"123456.........9", "No solution: the 9 has no place left in row 1.", 7},
         {"5.5", "No solution: the red digits clash.", 2}}));
    Driver driver(game_of(kSpecBoard));
    turn_to(driver, "sudoku-design");
    for (const char key : typed) driver.key(key);
    design_in(driver);
    driver.settle();
    CHECK(driver.shows(words));
    const ui::Rect place = driver.rect_of(sudoku::cell_of_index(cell));
    CHECK(driver.frame().begin()[place.centre().y * ui::kUsualWindow.w + place.x + place.w / 9] ==
          0xffffc4bb);
}

TEST_CASE("Nine rows go to Sudoku from any game, unless they are a board of fruit") {
    Driver driver(game_of(kSpecBoard));
    sudoku::Grid fruit{};
    fruit.fill(1);
    drop_text(driver, sudoku::write_rows(fruit));
    CHECK(driver.game().outcome().left == 81);
    const sudoku::Grid givens = sudoku::Rules::deal({"easy"}, 1).givens;
    drop_text(driver, "*-----------*\n" + sudoku::write_rows(givens));
    CHECK(sudoku_in(driver).givens == givens);
}

TEST_CASE("Following the hints solves an expert Sudoku") {
    Driver driver(game_of(kSpecBoard));
    start_sudoku(driver, "expert");
    for (int press = 0; press < 400; ++press) driver.take_help(SDLK_h);
    CHECK(driver.ending().heading == "Solved!");
}

TEST_CASE(
    "An opened collection is listed from then on, with its solved puzzles, and a win leads to the next") {
    const TempFolder data;
    std::vector<sudoku::Position> puzzles;
    std::string text;
    for (const std::uint64_t seed : {1U, 2U, 3U})
        text += sudoku::write_line(puzzles.emplace_back(sudoku::Rules::deal({"easy"}, seed)).givens) + "\r\n";
    {
        const TempFolder downloads;
        Driver driver(data.path());
        drop_file(driver,
                  downloads.write("holiday.sdm", text + std::string(81, '.') + "\n" + text.substr(1)));
        for (int press = 0; !driver.session().is_over() && press < 400; ++press) driver.take_help(SDLK_h);
        driver.ending();
        driver.click_text("Next puzzle");
        CHECK(sudoku_in(driver).givens == puzzles[1].givens);
        drop_file(driver, downloads / "holiday.sdm");
        CHECK(driver.shows("holiday · Puzzle 2 of 4"));
        driver.keys({SDLK_k, SDLK_1});
        drop_file(driver, downloads / "holiday.sdm");
        CHECK(driver.session().game().move_count() == 1);
    }
    Driver later(data.path());
    turn_to(later, "sudoku");
    later.keys({SDLK_n, SDLK_c});
    later.click_text("Collections");
    CHECK(later.shows("holiday · 1 of 4 solved"));
    CHECK(later.shows("Solved in 0:00"));
    CHECK(mentions(later.last_message(), "line 5"));
    later.wait(1s);
    later.click_text("Puzzle 4");
    CHECK(mentions(later.last_message(), "several solutions"));
    later.click_text("In progress");
    CHECK(sudoku_in(later).givens == puzzles[1].givens);
    CHECK(later.session().game().move_count() == 1);
}

TEST_CASE("The designer counts solutions as a puzzle is typed, and pages, takes, saves and plays") {
    const TempFolder data;
    Driver driver(data.path());
    const sudoku::Position puzzle = sudoku::Rules::deal({"medium"}, 1);
    turn_to(driver, "sudoku-design");
    design_in(driver);
    CHECK(driver.shows("1000+"));
    driver.keys({SDLK_5, SDLK_5});
    design_in(driver);
    CHECK(driver.shows("No solution: the red digits clash."));

    driver.keys({SDLK_BACKSPACE, SDLK_BACKSPACE});
    for (const char cell : sudoku::write_line(puzzle.givens)) driver.key(cell);
    CHECK(design_in(driver) == sudoku::write_line(puzzle.givens));
    CHECK(driver.shows("Medium"));
    driver.key(SDLK_s, KMOD_CTRL);
    driver.take_help(SDLK_h);
    driver.key(SDLK_t);
    CHECK(design_in(driver) == sudoku::write_line(puzzle.solution));

    driver.key(SDLK_o, KMOD_CTRL);
    driver.click_text("Saved files");
    driver.click_text("sudoku-2026-03-10-1");
    CHECK(design_in(driver) == sudoku::write_line(puzzle.givens));
    driver.click_text("Play it");
    CHECK(sudoku_in(driver) == puzzle);
}

TEST_CASE("The next puzzle of a collection is not the solution that follows each") {
    const TempFolder data;
    const sudoku::Position first = sudoku::Rules::deal({"easy"}, 1);
    const sudoku::Position second = sudoku::Rules::deal({"easy"}, 2);
    std::string text;
    for (const sudoku::Grid& grid : {first.givens, first.solution, second.givens, second.solution})
        text += sudoku::write_line(grid) + "\n";
    Driver driver(data.path());
    drop_file(driver, data.write("answers.sdm", text));
    for (int press = 0; !driver.session().is_over() && press < 400; ++press) driver.take_help(SDLK_h);
    driver.ending();
    driver.click_text("Next puzzle");
    CHECK(sudoku_in(driver).givens == second.givens);
}

}  // namespace fruitdrop::test

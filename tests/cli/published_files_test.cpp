// Files in the manner of those that people publish, through the commands that read them.
#include <fmt/format.h>

#include "base/join.hpp"
#include "base/strings.hpp"
#include "engine/game_type_of.hpp"
#include "games/sudoku/files.hpp"
#include "games/sudoku/sudoku.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/games.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {
namespace {

using Cases = std::vector<std::pair<std::string, std::string>>;

Ran run_on(std::vector<std::string> command, const std::string& text) {
    const TempFolder folder;
    command.push_back(folder.write("file", text));
    return run(command);
}

void check_answers(const std::vector<std::string>& command, const Cases& cases) {
    for (const auto& [text, answer] : cases) {
        const Ran ran = run_on(command, text);
        CAPTURE(text);
        CHECK(ran.out + ran.errors == answer + "\n");
    }
}

void check_refusals(const std::vector<std::string>& command, const Cases& cases) {
    for (const auto& [text, cause] : cases) {
        const Ran ran = run_on(command, text);
        CAPTURE(text, ran.errors);
        CHECK((ran.status == 1 && mentions(ran.errors, cause)));
    }
}

constexpr const char* kPuzzleA =
    ".52..7..481.5.....9.64...2554827..1...........2..5648346...93.8.....4.612..1..94.";
constexpr const char* kPuzzleB =
    "....3186...2....35.138....47.5...2.3.319.845.2.9...6.19....574.37....5...5467....";
constexpr const char* kAnswerA =
    "352617894814592736976438125548273619639841572127956483461729358795384261283165947";
constexpr const char* kAnswerB =
    "497531862862497135513862974785146293631928457249753681928315746376284519154679328";

std::string nine_rows(std::string_view puzzle, const char* separator = "", const char* empty = ".",
                      const char* open = "", const char* close = "") {
    std::string text;
    for (std::size_t row = 0; row < 9; ++row)
        text += open + replace_all(join(puzzle.substr(9 * row, 9), separator), ".", empty) + close + "\n";
    return text;
}

}  // namespace

TEST_CASE("A run of 81 cells is a Sudoku, whatever else is on its line or around it") {
    for (const char* form :
         {"{0}\nPuzzle 2: {1}", "{0}\nPuzzle #2: {1}", "{0}\n[Hard]\n{1}", "{0} {1}", "{0},{2}\n{3},{1}",
          "00a1b2c3d4e5 {0}  1.2\n001234567890 {1}  1.5", "MyFavourites2026\n{0},first\n{1},second",
          "id,quiz,rating\n1,\"{0}\",2\n2,\"{1}\",3", "```text\n**{0}**\n```\n<td>{1}</td>", "2\n{0}\n{1}",
          "https://example.org/?p={0}&x=1\nhttps://example.org/#{1}", "Puzzle: {0}\n# {0}\n{1} # {0}",
          "[Puzzle]\n{0}\n[Solution]\n{2}\n{1}"})
        check_answers({"sudoku", "solve"},
                      {{fmt::format(fmt::runtime(form), kPuzzleA, kPuzzleB, kAnswerA, kAnswerB),
                        fmt::format("{}\n{}", kAnswerA, kAnswerB)}});
}

TEST_CASE("A Sudoku's rows are read under any title, with any separator and any mark for empty") {
    const std::string both = fmt::format("{}\n{}", kAnswerA, kAnswerB);
    const std::string sheet = nine_rows(kPuzzleA, ",", "");
    std::string candidates;
    const sudoku::Grid grid = sudoku::read_first(kPuzzleA);
    for (sudoku::Index cell = 0; cell < sudoku::kCells; ++cell)
        candidates += join(sudoku::listed(sudoku::candidates_of(grid)[cell] | sudoku::only(grid[cell])), "") +
                      (cell % 9 == 8 ? " |\n" : "  ");
    check_answers(
        {"sudoku", "solve"},
        {{"Grid 01\n" + nine_rows(kPuzzleA, "", "0") + "Grid 02\n" + nine_rows(kPuzzleB, "", "0"), both},
         {sheet + ",,,,,,,,\n" + nine_rows(kPuzzleB, ",", ""), both},
         {"Monday,,,,,,,,\n,,,,,,,,\n" + sheet + ",,,,,,,,\n", kAnswerA},
         {"sep=;\nA;B;C;D;E;F;G;H;I\n" + nine_rows(kPuzzleA, ";", ""), kAnswerA},
         {replace_all(sheet, "5", "5.0"), kAnswerA},
         {nine_rows(kPuzzleA, "\t", ""), kAnswerA},
         {nine_rows(kPuzzleA, "", "-"), kAnswerA},
         {"---------\n" + nine_rows(kPuzzleA) + "---------\n", kAnswerA},
         {"board = [\n" + nine_rows(kPuzzleA, ", ", "0", "  [", "],") + "]", kAnswerA},
         {"╔═══╗\n" + nine_rows(kPuzzleA, "│", " ", "║", "║"), kAnswerA},
         {candidates, kAnswerA},
         {"0,1,2,3,4,5,6,7,8\n" + sheet, kAnswerA},
         {"1.\n" + nine_rows(kPuzzleA) + "2.\n" + nine_rows(kPuzzleB), both},
         {nine_rows(kPuzzleA, "", "-").insert(60, "---------\n").insert(30, "---------\n"), kAnswerA},
         {"3x3:a5_2b7b4_8_1a5e9a6_4c2_5_5_4_8_2_7b1k2b5_6_4_8_3_4_6c9_3a8e4a6_1_2b1b9_4a", kAnswerA},
         {fmt::format("puzzle: sudoku\nseed: 123456789\nstart: {}\nmoves: r1c1=3 r1c4+6\n r1c5+1", kPuzzleA),
          kAnswerA}});
}

TEST_CASE("A line that is nearly a Sudoku is refused") {
    const std::string good = kPuzzleA;
    check_refusals(
        {"sudoku", "solve"},
        {{good + "\nPuzzle 2: " + good.substr(1), "line 2: a line has 9 or 81 cells, not 80"},
         {good + " " + good + "1", "not 82"},
         {good + "\nPuzzle 2: " + std::string(good).replace(40, 1, "o"), "line 2: a cell is a digit"},
         {"O" + nine_rows(good).substr(1), "line 1: a cell is a digit"}});
}

TEST_CASE("An .sdk opens with the progress in its State section") {
    const std::string puzzle = "[Puzzle]\n" + nine_rows(kPuzzleA) + "[State]\n";
    const std::string state = std::string(kPuzzleA).replace(0, 1, "3");
    const auto game = read_game_of<sudoku::Rules>(puzzle + nine_rows(state));
    CHECK(sudoku::write_line(game.start().givens) == kPuzzleA);
    CHECK(sudoku::write_line(game.position().grid) == state);
    CHECK(mentions(refusal([&] { read_game_of<sudoku::Rules>(puzzle + nine_rows(kPuzzleB)); }),
                   "changes a given"));
}

TEST_CASE("A grid of lights is read as a spreadsheet or a contest writes it") {
    const std::string plain(trim(run_on({"lights", "solve"}, "101\n011\n110").out));
    check_answers({"lights", "solve"},
                  {{"1,,1\n,1,1\n1,1,", plain},
                   {"1\t\t1\n\t1\t1\n1\t1\t", plain},
                   {"1.0,1.0,0.0\n1.0,0.0,1.0\n0.0,1.0,1.0", "a3 c1"},
                   {"3\n1 1 0\n1 0 0\n0 0 0", "a3"},
                   {"3 3\n110\n100\n000", "a3"},
                   {"Level 1\n\"1\",\"1\",\"0\"\n1,0,0\n0,0,0\n,,", "a3"},
                   {"Level 1,,\n,,\n1,1,\n1,,\n,,", "a3"},
                   {"Level 1,,\n,,\n1,,\n1,1,", "a1"},
                   {"1,1,0,\n1,0,0,\n0,0,0,", "a3"},
                   {"```\n\t110\n\t100\n\t000\n```", "a3"},
                   {"| a | b | c |\n|---|---|---|\n| 1 | 1 |  |\n| 1 | | |\n| | | |", "a3"}});
    check_refusals({"lights", "solve"}, {{"4\n110\n100\n000", "not the size"},
                                         {"l10\n100\n000", "line 1: a light is"},
                                         {"#N/A,1,0\n1,0,0\n0,0,0", "line 1: a light is"}});
}

TEST_CASE("A sliding board is read with its number, as rows, or as a game ID") {
    check_answers(
        {"slide", "solve"},
        {{" 1  1 2 0 3 4 5 6 7 8 9 10 11 12 13 14 15\n 2  4 1 2 3 0 5 6 7 8 9 10 11 12 13 14 15", "2 1\n4"},
         {"1 1 0 2 3\n3 2 1 0 3", "1\n2"},
         {"1 0 2 3 1\n2 1 0 3 1", "1\n2"},
         {"Boards\nBoard 1: 1 0 2 3\n2) 2 1 0 3", "1\n2"},
         {"1 2 3 0\n4 5 6 7\n8 9 10 11\n12 13 14 15", "3 2 1"},
         {"3\n1 0 2\n3 4 5\n6 7 8\n\n1.0,,2.0\n3,4,5\n6,7,8", "1\n1"}});
    check_answers({"slide", "solve", "--blank", "last"},
                  {{"4x4:1,2,3,4,5,6,7,8,9,10,0,11,13,14,15,12", "11 12"},
                   {"https://example.org/fifteen.html#2x2:1,2,0,3", "3"},
                   {"1 2 3 4\n5 6 7 8\n9 10 _ 11\n13 14 15 12", "11 12"},
                   {"[[1, 2], [0, 3]]", "3"},
                   {"123456708", "8"},
                   {"1,2,3,\n4,5,6,\n7,0,8,", "8"},
                   {"1,2,\n4,5,3\n7,8,6", "3 6"}});
    check_refusals({"slide", "solve"}, {{"1 2 3\n4 5 6", "line 1: the board ends after 2 of its 3 rows"},
                                        {"1 2 3 0 4 5 6 7", "not 8"},
                                        {"4 1 2 3 0 5", "not 6"},
                                        {"1 0 2 3\nl O 2 3", "the board ends"},
                                        {"1,NaN,2\n3,4,5\n6,7,0", "not 'NaN'"}});
}

TEST_CASE("A layout is read without its k, and from Kyodai") {
    const std::vector<std::string> deal{"mahjong", "deal", "--seed", "1", "--layout"};
    const std::string rows = "\nw8\nh2\nd1\n12121212\n43434343";
    const std::string four(trim(run_on(deal, "kmahjongg-layout-v1.1" + rows).out));
    check_answers(deal, {{"mahjongg-layout-v1.1" + rows, four},
                         {"\r\n\nKyodai 6.0\nFour\n1010101" + std::string(3393, '0'), four},
                         {"Kyodai 6.0\r\nF\xfcnf\r\n1010101" + std::string(3393, '0'), four}});
    check_refusals(deal, {{"Kyodai 3.0\nFour\n1010101", "3400 digits, not 7"},
                          {R"({"mah":"1.0"})", "a Mah layout"},
                          {"<mahjongg>\n</mahjongg>", "GNOME Mahjongg"}});
}

TEST_CASE("A file that is not read is called what it is") {
    for (const std::vector<std::string>& command : std::vector<std::vector<std::string>>{
             {"replay"}, {"lights", "solve"}, {"slide", "solve"}, {"sudoku", "solve"}})
        check_refusals(command, {{"{\n \"testIn\": \"1 1 2\\n0 2 2\"\n}", "JSON"},
                                 {"3x3:d074191345d1644c17058,5d0\n", "Tatham"},
                                 {"\x89PNG\r\n", "a picture"},
                                 {std::string("PK\3\4\0", 5), "binary"}});
}

}  // namespace fruitdrop::test

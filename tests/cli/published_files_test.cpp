// Files in the manner of those that people publish, through the commands that read them.
#include <fmt/format.h>

#include "base/files.hpp"
#include "base/join.hpp"
#include "base/strings.hpp"
#include "engine/game_type_of.hpp"
#include "games/sudoku/files.hpp"
#include "games/sudoku/sudoku.hpp"
#include "shell/art/theme_file.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/games.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {
namespace {

using namespace std::string_literals;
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

std::string tatham_save(std::string_view game, std::string_view cells) {
    return fmt::format(
        "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nGAME    :{}:{}\n"
        "CPARAMS :3:3x3\nDESC    :{}:{}\nNSTATES :1:1\nSTATEPOS:1:1\n",
        game.size(), game, cells.size(), cells);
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
         {"NaN" + nine_rows(good, ",").substr(1), "line 1: a cell is a digit or one of . X * _ -, not 'NaN'"},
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
                   {",,\nLevel 1,,\n1,1,\n1,,\n,,", "a3"},
                   {"1,1,0,\n1,0,0,\n0,0,0,", "a3"},
                   {"```\n\t110\n\t100\n\t000\n```", "a3"},
                   {"| a | b | c |\n|---|---|---|\n| 1 | 1 |  |\n| 1 | | |\n| | | |", "a3"}});
    check_refusals({"lights", "solve"}, {{"3 4\n110\n100\n000", "line 1: the grid is 3x3, not the size"},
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
    check_refusals({"slide", "solve"}, {{"1 2 3\n4 5 6", "line 2: the board ends after 2 of its 3 rows"},
                                        {"1 2 3 0 4 5 6 7", "not 8"},
                                        {"4 1 2 3 0 5", "not 6"},
                                        {"1 0 2 3\nl O 2 3", "the board ends"},
                                        {"NaN,2,3\n4,5,6\n0,7,8", "line 1: 'NaN' is not a tile"},
                                        {"n/a,2,3\n4,5,6\n0,7,8", "line 1: 'n/a' is not a tile"},
                                        {"1,2,3\n4,5,6\n0,7,9", "line 3: '9' is not a tile"}});
}

TEST_CASE("A sliding board past the limit is refused as that, however it is written") {
    const int side = GENERATE(7, 8, 9, 10);
    std::string rows;
    for (int tile = 1; tile <= side * side; ++tile)
        rows += fmt::format("{}{}", tile % (side * side), tile % side == 0 ? "\n" : " ");
    check_refusals({"slide", "solve"},
                   {{fmt::format("{}\n{}", side, rows), "line 2: the board is past the limit of 6x6"},
                    {rows, "line 1: the board is past"},
                    {replace_all(rows, "\n", " "), "line 1: the board is past"}});
}

TEST_CASE("The moves of a saved sliding game are no board") {
    check_answers({"slide", "solve"},
                  {{"puzzle: slide\nseed: 4\nstart: last 1 2 3 4 5 6 0 7 8\nmoves: 4 1 2 3\n", "7 8"}});
}

TEST_CASE("Each board of a file is solved, and none is replayed as part of another") {
    const std::string first = "1 2 2\n1 3 3\n2 2 1\n";
    const std::string second = "3 3 1\n2 1 1\n2 3 2\n";
    const std::vector<std::string> solve{"solve", "--nodes", "1000"};
    const std::string both = run_on(solve, first).out + "\n" + run_on(solve, second).out;
    const auto [form, line] =
        GENERATE(table<std::string, int>({{"{}\n{}", 5},
                                          {"{}# the next\n{}", 5},
                                          {"{}-----\n{}", 5},
                                          {"Board 1\n{}Board 2\n{}", 6},
                                          {"3 3\n{}3 3\n{}", 6},
                                          {"2\n{}\n\n{}", 7},
                                          {"rules: fruitdrop\n{}rules: fruitdrop\n{}", 6}}));
    const std::string text = fmt::format(fmt::runtime(form), first, second);
    check_answers(solve, {{text, std::string(trim(both))}});
    check_refusals({"replay"}, {{text, fmt::format("line {}: another board starts here", line)}});
}

TEST_CASE("Keys hold for every board up to the next line of rules, and a doubtful gap is refused") {
    const TempFolder folder;
    const auto games = load_each_game(
        folder.write("set", "rules: ksame\n11\n22\n\n33\n11\n\nrules: tatham\n12\n12\nmoves: a1"));
    REQUIRE(games.size() == 3);
    CHECK(games[0] == read_game("rules: ksame\n11\n22"));
    CHECK(games[1] == read_game("rules: ksame\n33\n11"));
    CHECK(games[2] == read_game("rules: tatham\n12\n12\nmoves: a1"));
    check_refusals({"solve"},
                   {{"11\n22\n\n33\n11\nmoves: a1", "line 6: these moves could belong to any board"},
                    {"1122\n1122\n\n3344\n3344", "line 4: another board may start here"},
                    {"1122\n1122\n\n3344\n3344\n3344", "line 4: another board may start here"}});
}

TEST_CASE("A Sudoku is read across a blank line, with a player's digits, and with stray bytes in its names") {
    const std::string line =
        ".3.5.14.819.......5..4.....6.38..7144.21.69.3819..45.6.....8..9.......329.63.2.5.";
    const std::string answer =
        "237561498194287365568493271653829714472156983819734526325678149781945632946312857";
    const std::string progress =
        "27 3 7 5 2679 1 4 2679 8\n1 9 47 267 23678 37 236 267 57\n5 267 u8 4 23679 37 1236 2679 17\n"
        "6 5 3 8 25 u9 7 1 4\n4 57 2 1 57 6 9 8 3\n8 1 9 27 237 4 5 2 6\n237 2457 1457 67 14567 8 16 467 9\n"
        "7 4578 1457 679 145679 57 168 3 2\n9 478 6 3 147 2 18 5 17\n";
    check_answers({"sudoku", "solve"}, {{nine_rows(line, ",", "0").insert(18, "\n"), answer},
                                        {progress, answer},
                                        {replace_all(progress, "u8", "u2"), answer},
                                        {"name,puzzle\r\nF\xe1"
                                         "cil," +
                                             line + "\r\n",
                                         answer},
                                        {"R\xe4tsel f\xfcr Montag\r\n" + nine_rows(line), answer}});
    const auto game = read_game_of<sudoku::Rules>(progress);
    CHECK((game.start().givens[20] == 0 && game.position().grid[20] == 8));
}

TEST_CASE("A sheet's blank record is a Sudoku's row only where it can be nothing else") {
    const std::string top_empty = std::string(kAnswerA).replace(0, 9, 9, '.').replace(40, 1, ".");
    const std::string one_given = std::string(top_empty).replace(0, 1, "3");
    const std::string blank = ",,,,,,,,\n";
    check_answers({"sudoku", "solve"}, {{nine_rows(top_empty, ",", "") + blank, kAnswerA},
                                        {nine_rows(one_given, ",", ""), kAnswerA}});
    check_refusals({"sudoku", "solve"}, {{"Monday\n" + nine_rows(top_empty, ",", "") + blank,
                                          "line 2: this line could be the top row or a gap"}});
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
        check_refusals(command,
                       {{"{\n \"testIn\": \"1 1 2\\n0 2 2\"\n}", "JSON"},
                        {"3x3:d074191345d1644c17058,5d0\n", "Tatham"},
                        {"\x89PNG\r\n", "a picture"},
                        {std::string("PK\3\4\0", 5), "binary"},
                        {"\xff\xfe"
                         "2\0\t\0"
                         "2\0\r\0\n\0"s,
                         "UTF-16 text; save it as UTF-8"},
                        {"https://www.f-puzzles.com/?load=N4IgMadeUp\n", "a link to 'www.f-puzzles.com'"},
                        {tatham_save("Fifteen", "1,2,3,4,5,6,0,7,8"), "'Fifteen'"},
                        {tatham_save("Solo", "zzzc"), "give the game ID, from Game > Specific"}});
}

TEST_CASE("A picture that is not read is refused by its format, under any name and at any size") {
    const auto [start, format] = GENERATE(table<std::string, std::string>({
        {"RIFF\n\2\0\0WEBPVP8 "s, "WebP"},
        {"\0\0\0\x1c"
         "ftypheic\0\0\0\0mif1heic"s,
         "HEIC"},
        {"\0\0\0\x1c"
         "ftypmif1\0\0\0\0mif1avif"s,
         "AVIF"},
        {"II*\0\x08\0\0\0"s, "TIFF"},
        {"MM\0*\0\0\0\x08"s, "TIFF"},
        {"GIF89a\1\0\1\0"s, "GIF"},
        {"BM:\0\0\0\0\0\0\0"
         "6\0\0\0(\0\0\0"s,
         "BMP"},
    }));
    const std::string cause = "this picture is in the " + format + " format; save it as a PNG or JPEG";
    for (const std::vector<std::string>& command : std::vector<std::vector<std::string>>{
             {"replay"}, {"slide", "solve"}, {"sudoku", "solve"}, {"mahjong"}, {"conveyor"}})
        check_refusals(command, {{start, cause}});
    check_refusals({"slide"}, {{start + std::string(2 * kLargestFile, 'x'), cause}});
}

TEST_CASE("A theme may have a stray byte in its name, and UTF-16 is called that") {
    const std::string tiles = R"(, "tiles": ["111","222","333","444","555","666","777","888","999"]})";
    CHECK(read_theme_colors("{\"name\": \"Gr\xfcn\"" + tiles).name == "Gr\uFFFDn");
    CHECK(mentions(refusal([] { read_theme_colors("\xff\xfe{\0}\0"s); }), "UTF-16 text; save it as UTF-8"));
}

TEST_CASE("A puzzle file's variant loses its control characters") {
    CHECK(read_puzzle_file("puzzle: lights\nvariant: 3x3\t\x1b[2J\xc2\x9b\nstart: 1", "lights")
              .origin.variant == Variant{"3x3", "?[2J?"});
}

}  // namespace fruitdrop::test

#include "base/files.hpp"
#include "shell/art/theme_file.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace fruitdrop::test {

using namespace std::string_literals;

TEST_CASE("A file reads the same however it was saved or typed") {
    const FruitGame clean = read_game("rules: samegame\n\n3.14\n1223\n4231\n\nmoves: b2 a2\n");
    const std::string text = GENERATE(
        as<std::string>(), "\uFEFFrules: samegame\r\n\r\n3.14\r\n1223\r\n4231\r\nmoves: b2 a2",
        "rules: samegame\r3.14\r1223\r4231\rmoves: b2 a2\r",
        "\n\n  rules : samegame  \n\t3.14 \n\n    1223\n4231\t\n moves:b2   a2",
        "# a comment\nrules: samegame # the benchmark\n3.14\n# another\n1223\n4231\nmoves: b2 a2",
        "RULES: SameGame\n3.14\n1223\n4231\nMoves: B2, A2", "moves: b2,a2\n3.14\n1223\n4231\nrules: samegame",
        "rules: samegame\n3.14\n1223\n4231\nmoves: b2\n  a2",
        "My best game\nrules: samegame\n3.14\n1223\n4231\nmoves: b2 a2",
        "Level 3: très dur\n3.14\n1223\n4231\nrules: samegame\nmoves: b2 a2",
        "Easy\n3.14\n1223\n4231\nrules: samegame\nmoves: b2 a2",
        "rules: samegame\n3 . 1 4\n1 2  2 3\n4\u00A02 3 1\nmoves: b2 a2",
        "rules: samegame\n3\t\t1\t4\n1\t2\t2\t3\n4\t2\t3\t1\nmoves: b2 a2",
        "rules: samegame\n3,,1,4\n1,2.0,2,3\n4,2.0,3,1\nmoves: b2 a2",
        "rules: samegame\n3;;1;4\n1;2;2;3\n4;2;3;1\nmoves: b2 a2",
        "Sheet 1,,,\nrules: samegame,,,\n,,,\n3,,1,4\n1, 2, 2, 3\n\"4\",\"2\",3,1\n,,,\n\"moves: b2, a2\",,,",
        "sep=;\nrules: samegame\n3;;1;4\n1;2;2;3\n4;2;3;1\nmoves: b2 a2",
        "```text\nrules: samegame\n3.14\n1223\n4231\nmoves: b2 a2\n```",
        "rules: samegame\n|||||\n|-|-|-|---|\n|3| |1|4|\n|1|2|2|3|\n|4|2|3|1|\nmoves: b2 a2",
        "rules: samegame\nR.BY\nBGGR\nYGRB\nmoves: b2 a2",
        "Easy\nrules: samegame\nR.BY\nBGGR\nYGRB\nmoves: b2 a2",
        "rules: samegame\nr.by\nbggr\nygrb\nmoves: b2 a2",
        "rules: samegame\n2 -1 0 3\n0 1 1 2\n3 1 2 0\nmoves: b2 a2",
        "Sch\xf6n\nrules: samegame # sch\xf6n\n3.14\n1223\n4231\nmoves: b2 a2 # sch\xf6n",
        "rules: samegame\n3E+00,,1e0,4\n1,2,2,3\n4,2,3,1\nmoves: b2 a2",
        "rules: samegame\n4 3\n3 . 1 4\n1 2 2 3\n4 2 3 1\nmoves: b2 a2",
        "Level 12\nby Ann\n3 4\nrules: samegame\n3.14\n1223\n4231\nmoves: b2 a2",
        "rules: samegame\n3.14\n\n1223\n\n4231\nmoves: b2 a2",
        "rules: samegame\n[[3, '.', 1, 4], [1, 2, 2, 3], [4, 2, 3, 1]]\nmoves: b2 a2",
        "Level 3 - 15\nrules: samegame\n3.14\n1223\n4231\nmoves: b2 a2",
        "V1,V2,V3,V4\n3,,1,4\n1,2,2,3\n4,2,3,1\nrules: samegame\nmoves: b2 a2",
        "note,,,\nr,,b,y\nb,g,g,r\ny,g,r,b\nrules: samegame\nmoves: b2 a2",
        "rules: samegame\nr.by\nBGGR\nYGRB\nmoves: b2 a2", "rules: samegame\n2.03\n0112\n3120\nmoves: b2 a2");
    CAPTURE(text);
    CHECK(read_game(text) == clean);
}

TEST_CASE("Blank fields are empty cells, a leading tab included") {
    CHECK(write_grid(read_game("\t\t1\n2\t2\t1").board()) == Rows{"..1", "221"});
    CHECK(write_grid(read_game(",1.000e+00,\n2,1,").board()) == Rows{".1", "21"});
    CHECK(write_grid(read_game(",,\n,,1\n,,1").board()) == Rows{"...", "..1", "..1"});
    CHECK(write_grid(read_game("\t\n\t1\n2\t1\n").board()) == Rows{"..", ".1", "21"});
}

TEST_CASE("A refusal gives the line and the cause") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"123\n12\n123", "line 2: ragged rows"},
        {"12\n123\n123", "line 1: ragged rows"},
        {"RG\nRGB\nRGB", "line 1: ragged rows"},
        {"x214\n1223\n4231", "line 1: '2' is not a cell"},
        {"NaN,,1\n1,2,1\n2,2,1", "line 1: 'NaN' is not a cell"},
        {"11\n11\ncolour: red", "line 3: unknown key 'colour'"},
        {"rule: samegame\n11\n11", "line 1: unknown key 'rule'"},
        {"rules samegame\n11\n11", "line 1: a key needs a colon"},
        {"move: b2\n11\n11", "line 1: unknown key 'move'"},
        {"fruit: five\n11\n11", "line 1: unknown key 'fruit'"},
        {"fruit: 5\n11\n11", "line 1: unknown key 'fruit'"},
        {"moves b2 a1\n11\n11", "line 1: a key needs a colon after it: write 'moves:'"},
        {"seed 5\n11\n11", "line 1: a key needs a colon after it: write 'seed:'"},
        {"32l4O\n12231\n42311", "line 1: 'l' is not a cell"},
        {"32l4\n12231\n42311", "line 1: ragged rows"},
        {"#DIV/0!,2,1,4\n1,2,2,3\n4,2,3,1", "line 1: '#DIV/0!' is not a cell"},
        {"1,2,#N/A\n1,2,2", "line 1: '#N/A' is not a cell"},
        {"rules: chess\n11\n11", "line 1: unknown rules 'chess'"},
        {"11\n11\nstyle: wild", "line 3: unknown style 'wild'"},
        {"rules: ksame\nrules: tatham\n11\n11", "line 2: 'rules' is given twice"},
        {"seed: 18446744073709551616\n11\n11",
         "line 1: a seed is a whole number from 0 to 18446744073709551615"},
        {"fruits: 10\n11\n11", "line 1: the kinds of fruit must be from 1 to 9"},
        {"12\n13\n\nmoves: a1 b1", "line 4: move 2, 'b1', is illegal: the fruit has no like neighbour"},
        {"12\n13\nmoves: a1\nredo: a1", "line 4: move 2, 'a1', is illegal: the cell is empty"},
        {"12\n13\nmoves: c1", "line 3: move 1, 'c1', is illegal: off the 2x2 board"},
        {"12\n13\nmoves: 1a", "line 3: move 1, '1a', is illegal: not a cell name"},
        {"\n11\n.1", "line 2: not at rest: the fruit at a2 is floating"},
        {"1.\n1.", "line 2: not at rest: a gap right of a1"},
        {"style: shifter\n1.1\n222", "line 2: not at rest: a gap right of a2"},
        {"0012\n0122\n1122", "line 1: 0 could be a kind or an empty cell here; write . for empty"},
        {"19\n01", "line 2: more than the limit of 9 kinds"},
        {"ABCDE\nFGHIJ", "line 2: more than the limit of 9 kinds"},
        {"1 2 3\n1 2 3\n3 2\n1 2 3\n1 2 3", "line 3: ragged rows"},
        {"1 10\n1 1", "line 1: '10' is not a cell"},
        {"11\n11\n1A", "line 3: 'A' is not a cell"},
        {"11\n11\n1\x1b", "line 3: '?' is not a cell"},
        {"111", "line 1: the grid is 3x1, but its sides must be from 2 to 64"},
        {std::string(65, '1') + "\n" + std::string(65, '1'), "line 1: the grid is 65x2"},
        {"1\xe9\n11\n11", "line 1: '\uFFFD' is not a cell"},
        {"hello,2,3\n1,2,3\n1,2,3", "line 1: 'hello' is not a cell"},
        {"x x 1\n1 2 3\n1 2 3", "line 1: '1' is not a cell"},
        {"R?BY\nBGGR\nYGRB", "line 1: '?' is not a cell"},
        {"Ruby\nbggr\nygrb", "line 1: 'Ruby' could be a title or a row"},
        {"4 3\n1 2 2 1\n1 3 3 1", "line 1: the grid is 4x2, not the size"},
        {"ABAB\nBABA\n\n123\n123", "line 4: another board starts here"},
        {"1,2\n1,2\n,\n2,1\n2,1", "line 4: another board starts here"},
        {"[[1,2],\n[1,2]]\n[[2,1],\n[2,1]]", "line 3: another board starts here"},
        {"1\0001\0\n\0"s, "this is a binary file, not UTF-8 text"},
        {"", "there is no grid"},
        {std::string(kLargestFile + 1, '\n'), "larger than the limit of 1 MiB"},
    }));
    const std::string said = refusal([input = text] { read_game(input); });
    CHECK(said.substr(0, message.size()) == message);
}

TEST_CASE("Zeros are a kind if their columns, when empty, would have closed") {
    CHECK(read_game("rules: samegame\n2 0 0 1\n2 0 0 1\n2 0 0 1").outcome().left == 12);
    CHECK(mentions(refusal([] { read_game("rules: samegame\n2 1 0\n2 1 0"); }), "0 could be a kind"));
}

TEST_CASE("A file of exactly 1 MiB is read") {
    CHECK(read_game("11\n11\n#" + std::string(kLargestFile - 7, 'x')).outcome().left == 4);
}

TEST_CASE("A message cuts a long text short") {
    const std::string text(5000, 'q');
    CHECK(refusal([&] { read_theme_colors("{\"" + text); }).size() < 500);
    CHECK(refusal([&] { load_game(text); }).size() < 500);
}

TEST_CASE("A flag overrides the file's line") {
    CHECK(read_game("rules: ksame\n11\n11", {.rules = find_rules("tatham")}).rules().name == "tatham");
}

TEST_CASE("Cell names run on past z") {
    CHECK(cell_names(std::vector<Cell>{{0, 0}, {25, 9}, {26, 0}, {63, 63}}) ==
          Rows{"a1", "z10", "aa1", "bl64"});
    for (int x = 0; x < kLongestSide; ++x) CHECK(find_cell(cell_name({x, x})) == Cell{x, x});
}

TEST_CASE("A written game reads back the same, redo history included") {
    Random random(6);
    for (int round = 0; round < 150; ++round) {
        FruitGame game = played_out(FruitGame(random_options(random)), random);
        game.seek(static_cast<std::size_t>(random.between(0, static_cast<int>(game.moves().size()))));
        REQUIRE(read_game(write_game_file(game)) == game);
    }
}

}  // namespace fruitdrop::test

#include "base/strings.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/games.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {

TEST_CASE("mahjong deal prints tiles and a solution, from a name or a file") {
    const TempFolder folder;
    const std::string layout = folder.write("two.layout", "kmahjongg-layout-v1.1\nw4\nh2\nd1\n1212\n4343\n");
    CHECK(
        run({"mahjong", "deal", "--layout", layout, "--seed", "1", "--json"}).out ==
        R"({"tiles":[{"x":0,"y":0,"z":0,"face":9},{"x":2,"y":0,"z":0,"face":9}],"solution":[[0,1]],"seed":"1"})"
        "\n");
    CHECK(run({"mahjong", "deal", "--layout", "Turtle", "--seed", "1"})
              .out.starts_with(
                  "puzzle: mahjong\nvariant: turtle full\nseed: 1\nstart: 2,0,0=12 4,0,0=21 6,0,0=3 "));
    CHECK(run({"mahjong", "deal", "--layout", "dragon"}).status == 2);
    CHECK(run({"mahjong", "deal", "--layout", folder / "none.layout"}).status == 1);
}

TEST_CASE("slide solve answers each line, for either goal") {
    const TempFolder folder;
    CHECK(run({"slide", "solve", folder.write("first", "1 0 2 3\r\n\r\n0 1 2 3 # solved\r\n0 2 1 3")}).out ==
          "1\n\nnone\n");
    CHECK(run({"slide", "solve", folder.write("last", "1 2 3 4 5 6 0 7 8"), "--blank", "last"}).out ==
          "7 8\n");
    const Ran bad = run({"slide", "solve", folder.write("bad", "1 0 2 3\n1 2\n")});
    CHECK(bad.status == 1);
    CHECK(mentions(bad.errors, "line 2"));
}

TEST_CASE("lights solve prints cell names, or none") {
    const TempFolder folder;
    CHECK(run({"lights", "solve", folder.write("grid", "11.\n1..\n...\n")}).out == "a3\n");
    CHECK(run({"lights", "solve", folder.write("grid", "1000\n0000\n0000\n0000\n")}).out == "none\n");
    CHECK(run({"lights", "solve", folder.write("saved", "puzzle: lights\nstart: 110/100/000\n")}).out ==
          "a3\n");
}

TEST_CASE("The sudoku commands deal, solve and count, past the size limit of other files") {
    const TempFolder folder;
    const std::string dealt = run({"sudoku", "deal", "--level", "hard", "--seed", "7", "--count", "2"}).out;
    CHECK(dealt.substr(82) == run({"sudoku", "deal", "--level", "hard", "--seed", "8"}).out);
    const std::string padding = replace_all(std::string(300'000, '\n'), "\n", "# x\r");
    const std::string file =
        folder.write("list.sdm", dealt + padding + std::string(81, '0') + "\n11" + std::string(79, '.'));
    CHECK(run({"sudoku", "count", file, "--limit", "7"}).out == "1\n1\n7\n0\n");
    const std::string solved = run({"sudoku", "solve", file}).out;
    CHECK((solved.size() == 3 * 82 + 5 && solved.ends_with("\nnone\n") && !has_any(solved, ".0")));

    const Ran bad = run({"sudoku", "solve", folder.write("bad", dealt + "123\n")});
    CHECK((bad.status == 1 && mentions(bad.errors, "line 3")));
    CHECK(run({"sudoku", "count", file, "--limit", "0"}).status == 2);
}

TEST_CASE("A bad file for a puzzle's window is refused before any window opens") {
    const TempFolder folder;
    for (const char* puzzle : {"mahjong", "slide", "lights", "sudoku", "sudoku-design", "conveyor"}) {
        const Ran ran = run({puzzle, folder.write("bad", "hello"), "--data-dir", folder / "data"});
        CHECK((ran.status == 1 && mentions(ran.errors, "line")));
    }
    CHECK_FALSE(std::filesystem::exists(folder / "data"));
}

}  // namespace fruitdrop::test

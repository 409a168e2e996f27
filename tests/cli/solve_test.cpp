#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/playing.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {

TEST_CASE("solve prints a game file that replays to the score in its comment") {
    const TempFolder folder;
    const Ran ran = run({"solve", folder.write("game.txt", "1213\n1223\nmoves: d1")});
    CHECK(ran.out.starts_with("# score: 22 (proven best)\n"));
    CHECK(read_game(ran.out).outcome().score == 22);
}

TEST_CASE("solve gives a line of JSON for each game, and none is an answer") {
    const Ran ran = run({"solve", "2x2c3:1,1,2,2", "2x2c3:1,1,2,3", "--goal", "clear", "--json"});
    const auto lines = words(ran.out, "\n");
    CHECK(ran.status == 0);
    REQUIRE(lines.size() == 2);
    CHECK(mentions(lines[0], R"("cleared":true,"proven":true,"nodes":)"));
    CHECK(mentions(lines[1], R"("cleared":false,"proven":true,"nodes":)"));
    CHECK(mentions(lines[1], R"("answer":"none")"));
}

TEST_CASE("solve looks for the file's goal, unless it is given another") {
    const TempFolder folder;
    const std::string file = folder.write("game.txt", "goal: group 8\n1111\n2222\n1111");
    const Ran own = run({"solve", file});
    CHECK(own.out.starts_with("# score: 80\n# answer: met\n"));
    CHECK(read_game(own.out).largest_group().size == 8);
    CHECK(run({"solve", file, "--goal", "score"}).out.starts_with("# score: 80 (proven best)\n"));

    const Ran other = run({"solve", file, "--goal", "harvest 1 in 1", "--json"});
    CHECK(mentions(other.out, R"("goal":"harvest 1 in 1","goal_met":false,"proven":true)"));
    CHECK(mentions(other.out, R"("answer":"none")"));
    CHECK(mentions(run({"solve", file, "--goal", "drop 7"}).errors, "the board has none"));
}

TEST_CASE("solve looks for one line that meets all the goals of each level in a file") {
    const TempFolder folder;
    const std::string file = folder.write("levels.txt",
                                          "name: One\ngoal: harvest 2\ngoal: group 6\n111\n222\n111\n"
                                          "name: Two\ngoal: harvest 1 in 2\ngoal: score 90\n111\n222\n111\n");
    const Ran ran = run({"solve", file, "--json"});
    const auto lines = words(ran.out, "\n");
    REQUIRE(lines.size() == 2);
    CHECK(mentions(lines[0],
                   R"("name":"One","goals":["harvest 2","group 6"],"goals_met":["harvest 2","group 6"])"));
    CHECK(mentions(lines[0], R"("answer":"met")"));
    CHECK(mentions(lines[1], R"("answer":"none")"));
}

TEST_CASE("solve refuses bad usage before it searches") {
    for (Rows flags :
         {Rows{"--time", "0"}, Rows{"--time", "nan"}, Rows{"--nodes", "-1"}, Rows{"--threads", "0"},
          Rows{"--goal", "win"}, Rows{"--goal", "group"}, Rows{"--time", "1", "--nodes", "9"},
          Rows{"--goal", "clear", "--style", "continuous"}}) {
        flags.insert(flags.begin(), {"solve", "2x2c3:1,1,2,2"});
        CHECK(run(flags).status == 2);
    }
}

}  // namespace fruitdrop::test

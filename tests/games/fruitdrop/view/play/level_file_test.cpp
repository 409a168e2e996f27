#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {
namespace {

constexpr const char* kLevelFile =
    "name: A {Sandwich}\nlesson: Take the filling: it is in the way.\n"
    "goal: harvest 2\ngoal: group 6\ngoal: clear in 2\n\n111\n222\n111\n\nsolution: a2 a1\n";

}  // namespace

TEST_CASE("A level file reads back the same once it is written, and its slips are refused by name") {
    const FruitGame game = read_game(kLevelFile);
    CHECK(game.level_info() ==
          LevelInfo{"A {Sandwich}",
                    "Take the filling: it is in the way.",
                    {read_goal("harvest 2"), read_goal("group 6"), read_goal("clear in 2")},
                    {cell("a2"), cell("a1")}});
    CHECK(read_game(game.text()).level_info() == game.level_info());

    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"goal: clear\ngoal: score 1\ngoal: score 2\ngoal: score 3\n11\n11",
         "line 4: 'goal' may be given 3 times at most"},
        {"11\n12\nsolution: b1", "line 3: move 1, 'b1', is illegal"},
        {"11\n11\nsolution a1", "line 3: a key needs a colon"},
        {"guided: maybe\n11\n11", "line 1: 'maybe' is not one of yes, no"},
        {"name: " + std::string(41, 'x') + "\n11\n11", "line 1: longer than the limit of 40"},
    }));
    CHECK(refusal([input = text] { read_game(input); }).substr(0, message.size()) == message);
}

TEST_CASE("A level file plays in the window with its name, lesson and stars, and is kept over a restart") {
    const TempFolder folder;
    {
        Driver driver(folder.path(), read_game(kLevelFile));
        driver.play(cell("a2"));
    }
    Driver driver(folder.path());
    CHECK(driver.shows("A {Sandwich}"));
    CHECK(driver.shows("Take the filling: it is in the way."));
    CHECK(driver.session().stars() == 1);
    driver.play(cell("a1"));
    driver.settle();
    CHECK(driver.shows("Three stars!"));
}

}  // namespace fruitdrop::test

#include "support/catch.hpp"
#include "support/driver.hpp"

namespace fruitdrop::test {

TEST_CASE("The ending comes only when no group is left") {
    Driver driver(game_of("1122\n3344"), ui::kSmallestWindow);
    for (const char* name : {"a1", "b1", "c1", "d1"}) {
        driver.wait(5s);
        CHECK_FALSE(driver.shows("Biggest group 2"));
        driver.click(cell(name));
    }
    driver.wait(5s);
    CHECK(driver.shows("Biggest group 2"));
    CHECK(driver.shows("Board cleared!"));
}

TEST_CASE("Title, score, best and ending agree, and a press puts the ending aside") {
    const ui::Extent window = GENERATE(values({ui::kSmallestWindow, ui::kUsualWindow, ui::Extent{500, 900}}));
    Driver driver(game_of("12144\n21244\n12134", "samegame"), window);
    driver.click(cell("e1"));
    driver.settle();

    CHECK(driver.title() == "Fruit Drop — -5");
    const std::vector<DrawnText> texts = driver.texts();
    CHECK(std::ranges::count(texts, "-5", &DrawnText::text) == 3);
    CHECK(driver.shows("10 fruits left: −14"));
    driver.click(cell("a1"));
    REQUIRE_FALSE(driver.texts().empty());
    for (const DrawnText& text : driver.texts()) {
        for (int i = 0; i < 15; ++i) CHECK_FALSE(text.taken.overlaps(driver.rect_of({i % 5, i / 5})));
    }
}

TEST_CASE("After the end, undo and another move go on with the game") {
    Driver driver(game_of("121\n122"));
    driver.click(cell("b1"));
    driver.click(cell("c1"));
    driver.wait(5s);
    REQUIRE(driver.shows("Board cleared!"));
    driver.click_text("Undo");
    driver.click_text("Undo");
    driver.click(cell("a1"));
    driver.click(cell("b1"));
    driver.wait(5s);
    CHECK(driver.shows("No moves left"));
    CHECK(driver.game().outcome().score == 13);
}

TEST_CASE("Try again deals the same board, and a better score is a new best") {
    Driver driver(game_of("121\n122"));
    driver.click(cell("a1"));
    driver.click(cell("b1"));
    driver.wait(5s);
    CHECK_FALSE(driver.shows("New best"));
    driver.click_text("Try again");
    driver.click(cell("b1"));
    driver.click(cell("c1"));
    driver.wait(5s);
    CHECK(driver.shows("New best"));
}

TEST_CASE("The score counts up, and the stars land one by one with their notes") {
    Driver driver(game_of("3333\n2222\n3333"), ui::kSmallestWindow);
    driver.let_coach_think();
    play(driver, "a2 a1");
    std::vector<std::string> sounds;
    for (const auto& [time, name] : driver.context().sounds_to_come) sounds.push_back(name);
    CHECK(sounds == Rows{"star1", "star2", "star3", "cleared"});

    driver.wait(driver.context().sounds_to_come.begin()->first - driver.now());
    const auto times_shown = [&] { return std::ranges::count(driver.texts(), "80", &DrawnText::text); };
    const auto while_counting = times_shown();
    CHECK(driver.shows("You matched the solver!"));
    driver.settle();
    CHECK(times_shown() == while_counting + 1);
}

TEST_CASE("A poor game is told which kind it wasted, and how far the next star was") {
    Driver driver(game_of("3333\n2222\n3333"), ui::kSmallestWindow);
    driver.let_coach_think();
    play(driver, "a3 a2 a1");
    driver.wait(5s);
    CHECK(driver.shows(
        "You popped the grapes in 2 groups for 32 points. Kept for one group of 8, they would pay 64."));
    CHECK(
        driver.shows(fmt::format("{} more for a star", driver.session().info().star_marks.value()[0] - 48)));
}

TEST_CASE("The bar reaches each star at its mark, and the end at par") {
    const auto share_at = [](int score) { return star_bar_share({score, {{400, 410, 800}}, 1200}); };
    CHECK(std::vector{share_at(0), share_at(200), share_at(400), share_at(410), share_at(800), share_at(1200),
                      share_at(1300)} == std::vector{0.0, 0.16, 0.32, 0.55, 0.78, 1.0, 1.0});
}

TEST_CASE("The panel warns when a kind is down to one") {
    CHECK(Driver(game_of("112\n333")).shows("1 !"));
    CHECK_FALSE(Driver(game_of("112\n332")).shows("1 !"));
}

TEST_CASE("Pressing Undo on the end panel, and again in the same place, undoes twice") {
    Driver driver(game_of("121\n122"),
                  GENERATE(values({ui::kSmallestWindow, ui::kUsualWindow, ui::Extent{500, 900}})));
    driver.settings().coach = GENERATE(true, false);
    play(driver, "b1 c1");
    const ui::Point undo = driver.place_of("Undo");
    driver.click(undo);
    CHECK(driver.place_of("Undo") == undo);
    driver.click(undo);
    CHECK(driver.game().undone_count() == 2);
}

TEST_CASE("A button stays what it is under a resting pointer, until the pointer moves") {
    Driver driver(game_of("121\n122"));
    play(driver, "b1 c1");
    driver.key(SDLK_z);
    const ui::Point redo = driver.place_of("Redo");
    driver.click(redo);
    REQUIRE(driver.game().is_over());
    driver.wait(1min);
    driver.click(redo);
    CHECK(driver.shows("Redo"));
    CHECK(driver.context().screens.depth() == 0);

    driver.point(redo + ui::Point{10, 0});
    CHECK(driver.shows("Rewind"));
}

TEST_CASE("A button under a resting pointer stays what it is while the game is played by keys") {
    Driver driver(game_of("121\n122"));
    play(driver, "b1 c1");
    driver.key(SDLK_z);
    const ui::Point redo = driver.place_of("Redo");
    driver.point(redo);
    driver.take_help(SDLK_h);
    driver.key(SDLK_y);
    REQUIRE(driver.game().is_over());
    driver.wait(1min);
    driver.click(redo);
    CHECK(driver.context().screens.depth() == 0);
}

TEST_CASE("A message does not follow the player onto a page") {
    Driver driver(game_of(kSpecBoard));
    driver.key(SDLK_m);
    driver.wait(1s);
    REQUIRE(driver.shows("Sound off"));
    driver.key(SDLK_F1);
    CHECK_FALSE(driver.shows("Sound off"));
}

TEST_CASE("The second half of a double click does not press what a page has put under it") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    const ui::Point menu = driver.place_of("Home");
    driver.click(menu);
    driver.click(menu);
    CHECK(driver.context().screens.depth() == 1);
    CHECK_FALSE(driver.app().is_quitting());
}

}  // namespace fruitdrop::test

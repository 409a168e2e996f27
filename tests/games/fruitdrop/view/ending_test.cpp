#include "support/catch.hpp"
#include "support/driver.hpp"

namespace fruitdrop::test {

TEST_CASE("The end panel comes only when no group is left") {
    Driver driver(game_of("1122\n3344"), ui::kSmallestWindow);
    for (const char* name : {"a1", "b1", "c1", "d1"}) {
        CHECK_FALSE(driver.shows("Final score"));
        driver.click(cell(name));
    }
    CHECK(driver.shows("Board cleared!"));
}

TEST_CASE("Title, score, best and end panel agree, and none covers the board") {
    const ui::Extent window = GENERATE(values({ui::kSmallestWindow, ui::kUsualWindow, ui::Extent{500, 900}}));
    Driver driver(game_of("12144\n21244\n12134", "samegame"), window);
    driver.click(cell("e1"));
    driver.settle();

    CHECK(driver.title() == "Fruit Drop — -5");
    const std::vector<DrawnText> texts = driver.texts();
    CHECK(std::ranges::count(texts, "-5", &DrawnText::text) == 3);
    CHECK(std::ranges::count(texts, "−14", &DrawnText::text) == 1);
    for (const DrawnText& text : texts) {
        for (int i = 0; i < 15; ++i) CHECK_FALSE(text.taken.overlaps(driver.rect_of({i % 5, i / 5})));
    }
}

TEST_CASE("After the end, undo and another move go on with the game") {
    Driver driver(game_of("121\n122"));
    driver.click(cell("b1"));
    driver.click(cell("c1"));
    REQUIRE(driver.shows("Board cleared!"));
    driver.click_text("Undo");
    driver.click_text("Undo");
    driver.click(cell("a1"));
    driver.click(cell("b1"));
    CHECK(driver.shows("No moves left"));
    CHECK(driver.game().outcome().score == 13);
}

TEST_CASE("Try again deals the same board, and a better score is a new best") {
    Driver driver(game_of("121\n122"));
    driver.click(cell("a1"));
    driver.click(cell("b1"));
    CHECK(driver.last_message().empty());
    driver.click_text("Try again");
    driver.click(cell("b1"));
    driver.click(cell("c1"));
    CHECK(driver.last_message() == "New best");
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
    CHECK(driver.shows("Review"));
}

TEST_CASE("A button under a resting pointer stays what it is while the game is played by keys") {
    Driver driver(game_of("121\n122"));
    play(driver, "b1 c1");
    driver.key(SDLK_z);
    const ui::Point redo = driver.place_of("Redo");
    driver.point(redo);
    driver.keys({SDLK_h, SDLK_y});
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
    const ui::Point menu = driver.place_of("Menu");
    driver.click(menu);
    driver.click(menu);
    CHECK(driver.context().screens.depth() == 1);
    CHECK_FALSE(driver.app().is_quitting());
}

}  // namespace fruitdrop::test

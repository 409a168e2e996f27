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

}  // namespace fruitdrop::test

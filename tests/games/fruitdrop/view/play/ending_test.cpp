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

TEST_CASE("Title, score, best and ending agree, and the card covers no fruit that is left") {
    const ui::Extent window = GENERATE(values({ui::kSmallestWindow, ui::kUsualWindow, ui::Extent{500, 900}}));
    Driver driver(game_of("12144\n21244\n12134", "samegame"), window);
    driver.click(cell("e1"));
    driver.settle();

    CHECK(driver.title() == "Fruit Drop — -5");
    const std::vector<DrawnText> texts = driver.texts();
    CHECK(std::ranges::count(texts, "-5", &DrawnText::text) == 2);
    CHECK(driver.shows("YOUR BEST -5"));
    CHECK(driver.shows("10 fruits left: −14"));
    for (int i = 0; i < 15; ++i) {
        const Cell left{i % 5, i / 5};
        if (driver.game().board().at(left) == kEmpty) continue;
        const ui::Rect fruit = driver.rect_of(left);
        for (const DrawnText& text : texts) CHECK_FALSE(text.taken.overlaps(fruit));
        for (const ui::Control& control : driver.controls()) CHECK_FALSE(control.rect.overlaps(fruit));
    }
}

TEST_CASE("After the end, undo and another move go on with the game") {
    Driver driver(game_of("121\n122"));
    driver.click(cell("b1"));
    driver.click(cell("c1"));
    driver.wait(5s);
    REQUIRE(driver.shows("Board cleared!"));
    driver.press("undo");
    driver.press("undo");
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

TEST_CASE("The score counts up, and the stars land one by one before the heading names them") {
    Driver driver(game_of("3333\n2222\n3333"), ui::kSmallestWindow);
    driver.let_coach_think();
    play(driver, "a2 a1");
    std::vector<std::string> sounds;
    for (const auto& [time, name] : driver.context().sounds_to_come) sounds.push_back(name);
    CHECK(sounds == Rows{"star1", "star2", "star3", "crown"});

    driver.wait(driver.context().sounds_to_come.begin()->first - driver.now());
    const auto times_shown = [&] { return std::ranges::count(driver.texts(), "80", &DrawnText::text); };
    const auto while_counting = times_shown();
    CHECK_FALSE(driver.shows("You matched the solver!"));
    driver.settle();
    CHECK(driver.shows("You matched the solver!"));
    CHECK(times_shown() == while_counting + 1);
}

TEST_CASE("A poor game is told which kind it wasted, and how far the next star was") {
    Driver driver(game_of("3333\n2222\n3333"), ui::kSmallestWindow);
    driver.let_coach_think();
    play(driver, "a3 a2 a1");
    driver.wait(5s);
    CHECK(driver.shows("You popped the grapes in 2 groups. Next time, save them for one big group."));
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

TEST_CASE("A double click on the ending card does not reach the board that it brings up") {
    Driver driver(game_of("1111\n1111\n1111\n1111"),
                  GENERATE(values({ui::kSmallestWindow, ui::kUsualWindow})));
    play(driver, "a1");
    driver.ending();
    const ui::Point again = driver.place_of("Try again");
    driver.click(again);
    REQUIRE(driver.screen().view().grid().cell_at(again));
    driver.click(again);
    CHECK(driver.game().is_untouched());
}

TEST_CASE("A click that was meant for the last group does not press the ending card") {
    Driver driver(game_of("1111\n1111\n1111\n1111"));
    driver.settings().reduced_motion = true;
    driver.click(cell("a1"));
    driver.click_text("New game");
    CHECK(driver.game().is_over());
    driver.wait(1s);
    driver.click_text("New game");
    CHECK(driver.game().is_untouched());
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
    driver.key(SDLK_F10);
    const ui::Point menu = driver.place_of("Home");
    driver.click(menu);
    driver.click(menu);
    CHECK(driver.context().screens.depth() == 1);
    CHECK_FALSE(driver.app().is_quitting());
}

}  // namespace fruitdrop::test

#include "support/catch.hpp"
#include "support/levels.hpp"
#include "support/other_games.hpp"

namespace fruitdrop::test {
namespace {

Rows control_ids(Driver& driver) {
    driver.draw();
    Rows ids;
    for (const ui::Control& control : driver.controls()) ids.push_back(control.id());
    return ids;
}

int height_of_text(Driver& driver, const std::string& text) {
    const std::vector<DrawnText> texts = driver.texts();
    const auto found = std::ranges::find(texts, text, &DrawnText::text);
    REQUIRE(found != texts.end());
    return found->taken.h;
}

}  // namespace

TEST_CASE("A new player starts in the first level, whose lesson stays until it is done") {
    const TempFolder data;
    Driver driver(data.path(), Driver::Newcomer{});
    const Level& first = level_of(0, 0);
    REQUIRE(driver.session().level() == &first);
    for (const Cell move : first.solution) {
        driver.wait(1min);
        CHECK(driver.shows(first.lesson));
        driver.play(move);
    }
    CHECK(driver.ending().stars == 3);
    CHECK(driver.ending().reward.value().words.starts_with("3 of "));
    CHECK_FALSE(driver.session().info().assisted);
    driver.press("next-level");
    CHECK(driver.session().level() == &level_of(0, 1));
}

TEST_CASE("One button takes a new player to the classic board, and the next start stays there") {
    const TempFolder data;
    {
        Driver driver(data.path(), Driver::Newcomer{});
        driver.click_text("Classic game");
        CHECK(driver.game().board().size() == Size{12, 12});
        CHECK(driver.session().goals().empty());
        Random random(1);
        driver.play(random_move(driver.game().board(), random));
    }
    Driver driver(data.path(), Driver::Newcomer{});
    CHECK(driver.session().level() == nullptr);
    CHECK(driver.game().move_count() == 1);
}

TEST_CASE("In play there are three buttons, and the menu's keys work whether it is open or not") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    play(driver, "b2");
    CHECK(control_ids(driver) == Rows{"undo", "hint", "menu"});
    if (GENERATE(true, false)) driver.press("menu");
    driver.key(SDLK_r);
    CHECK(driver.context().screens.depth() == 0);
    CHECK(driver.game().is_untouched());
}

TEST_CASE("A button shows its key under the pointer, in the menu, and once the keyboard has been used") {
    Driver driver(game_of(kSpecBoard));
    CHECK_FALSE(driver.shows("H"));
    driver.point(driver.place_of("Hint"));
    CHECK(driver.shows("H"));
    driver.press("menu");
    CHECK(driver.shows("N"));
    driver.press("back");
    driver.point(ui::Point{});
    CHECK_FALSE(driver.shows("H"));
    driver.key(SDLK_LEFT);
    CHECK(driver.shows("H"));
}

TEST_CASE("A limit on moves is counted down, and names the star that it is for") {
    Driver driver(game_of("goal: group 2\ngoal: clear\ngoal: clear in 4\n1122\n3344"));
    play(driver, "a1");
    const Panel& panel = driver.screen().panel();
    driver.settle();
    CHECK(panel.score.figure == "3");
    CHECK(panel.score.status == "for the third star");
    CHECK(panel.goals.at(1).counter == "6");
    CHECK(panel.goals.at(2).counter == "in 3");
}

TEST_CASE("A board's subtitle counts the kinds that it has") {
    Driver driver(game_of("1188\n3388"));
    driver.draw();
    CHECK(mentions(driver.screen().panel().subtitle, "3 fruits"));
}

TEST_CASE("Stars that have been won are not said to be in reach") {
    Driver driver(game_of("33333\n33333\n22222\n33333\n44111"));
    driver.let_coach_think();
    driver.take_help(SDLK_h);
    REQUIRE(driver.shows("Three stars in reach"));
    play(driver, "a3 a2");
    driver.let_coach_think();
    REQUIRE(driver.session().stars() == 3);
    CHECK_FALSE(driver.shows("Three stars in reach"));
}

TEST_CASE("A larger text size shows in the smallest window too") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    driver.key(SDLK_F10);
    const int usual = height_of_text(driver, "Settings");
    driver.settings().text_percent = 135;
    CHECK(height_of_text(driver, "Settings") > usual * 5 / 4);
}

TEST_CASE("A daily board has its own painting, and shows the best of its day alone") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    driver.settings().backdrop.clear();
    Random random(3);
    driver.screen().change_game(&Session::play_daily, kToday, Variant{});
    CHECK(driver.screen().place() == kDailyPlace);
    while (!driver.game().is_over()) driver.play(random_move(driver.game().board(), random));
    const int score = driver.game().count();
    driver.key(SDLK_r);
    CHECK(driver.shows(fmt::format("TODAY'S BEST {}", score)));
    driver.screen().change_game(&Session::play_daily, days_after(kToday, -1), Variant{});
    CHECK(driver.shows("No best yet"));
}

TEST_CASE("The next board marks the group under the pointer, and not the one last clicked") {
    Driver driver(game_of("1111\n2222"));
    driver.click(cell("a2"));
    driver.click(cell("a1"));
    driver.ending();
    driver.point(ui::Point{});
    driver.key(SDLK_r);
    CHECK(driver.screen().view().cursor_words().empty());
}

TEST_CASE("Pointing at Hint in a level says what it will cost") {
    Driver driver(game_of(kSpecBoard));
    driver.screen().change_game(&Session::play_level, 102);
    driver.point(driver.place_of("Hint"));
    CHECK(mentions(driver.screen().panel().note.words, "hollow"));
    CHECK_FALSE(driver.session().has_asked_for_help());
}

TEST_CASE("Home says that a daily board is in progress once it has a move") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    driver.keys({SDLK_d, SDLK_d, SDLK_HOME});
    CHECK(driver.shows("Not played yet"));
    driver.key(SDLK_HOME);
    Random random(1);
    driver.play(random_move(driver.game().board(), random));
    driver.key(SDLK_HOME);
    CHECK(driver.shows("In progress"));
}

}  // namespace fruitdrop::test

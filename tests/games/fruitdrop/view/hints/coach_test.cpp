#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/playing.hpp"

namespace fruitdrop::test {

TEST_CASE("Hints give the idea and then the move, lead to par, and mark the result") {
    Driver driver(game_of("3333\n2222\n3333"));
    driver.let_coach_think();
    REQUIRE(driver.shows("Solver's par 80"));
    driver.take_help(SDLK_h);
    CHECK(driver.shows("Three stars in reach"));
    CHECK(driver.shows(
        "Keep these 8 grapes. The ringed fruit is in the way. One move now brings some together."));
    driver.click_text("The move");
    CHECK(driver.shows("Takes the fruit between clusters of 4 and 4 grapes, which join."));
    while (!driver.game().outcome().over) {
        driver.take_help(SDLK_h);
        driver.keys({SDLK_h, SDLK_SPACE});
        driver.let_coach_think();
    }
    const store::Result result = stored_results(driver.profile()).at(0);
    CHECK(result.score == 80);
    CHECK(result.info.used_hint);
    CHECK(result.info.par == 80);
}

TEST_CASE("Par joins a result that was stored before it was known") {
    Driver driver(game_of(kTwoEndings));
    play(driver, "a1 b1");
    CHECK_FALSE(stored_results(driver.profile()).at(0).info.par);
    driver.let_coach_think();
    CHECK(stored_results(driver.profile()).at(0).info.par == 18);
}

TEST_CASE("After the game, Rewind goes back before the move that cost a star") {
    Driver driver(game_of(kTwoEndings));
    driver.let_coach_think();
    play(driver, "a1 b1");
    driver.let_coach_think();
    driver.take_help(SDLK_w);
    CHECK(driver.game().moves().empty());
}

TEST_CASE("A cleared board offers no Rewind") {
    Driver driver(game_of(kTwoEndings));
    driver.let_coach_think();
    play(driver, "b1 c1");
    driver.take_help(SDLK_w);
    CHECK(driver.game().is_over());
}

TEST_CASE("Turned off, the coach gives no advice, and the stars still have their marks") {
    Driver driver(game_of(kTwoEndings));
    driver.settings().coach = false;
    driver.let_coach_think();
    driver.take_help(SDLK_h);
    CHECK_FALSE(driver.shows("Hint"));
    CHECK_FALSE(driver.shows("Three stars in reach"));
    CHECK(driver.shows("Solver's par 18"));
    CHECK(driver.last_message().empty());
}

TEST_CASE("The panel speaks of clearing only where the rules pay for it") {
    const auto [rules, speaks] = GENERATE(table<std::string, bool>(
        {{"fruitdrop", false}, {"tatham", false}, {"samegame", true}, {"clickomania", true}}));
    Driver driver(game_of(kTwoEndings, rules), ui::kSmallestWindow);
    driver.let_coach_think();
    driver.take_help(SDLK_h);
    CHECK(driver.shows("Can be cleared") == speaks);
}

TEST_CASE("Two presses of Hint before the coach is ready still show the move") {
    Driver driver(game_of("3333\n2222\n3333"), ui::kSmallestWindow);
    driver.take_help(SDLK_h);
    driver.key(SDLK_h);
    driver.let_coach_think();
    driver.key(SDLK_SPACE);
    CHECK(driver.game().count() == 16);
}

TEST_CASE("Each game's first hint after a goal is lost says so") {
    const std::string text = "goal: clear\n1122\n2113\n1233";
    Driver driver(game_of(text));
    for (int game = 0; game < 2; ++game) {
        driver.open(game_of(text));
        play(driver, "c3");
        driver.let_coach_think();
        driver.take_help(SDLK_h);
        driver.let_coach_think();
        CHECK(driver.shows("The goals can no longer all be met. Rewind goes back to where they could."));
    }
}

}  // namespace fruitdrop::test

#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/playing.hpp"

namespace fruitdrop::test {

TEST_CASE("Hints show the move and its payoff, lead to par, and mark the result") {
    Driver driver(game_of("3333\n2222\n3333"));
    driver.let_coach_think();
    REQUIRE(driver.shows("Solver's par 80"));
    driver.take_help(SDLK_h);
    CHECK(driver.shows("Three stars in reach"));
    CHECK(driver.shows("Take these 4 bananas.\nThe grapes will join up."));
    CHECK(driver.shows("Plan: keep the grapes for a group of 8"));
    while (!driver.game().outcome().over) {
        driver.take_help(SDLK_h);
        driver.key(SDLK_SPACE);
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

TEST_CASE("A hint that is asked for before the coach is ready comes when it is") {
    Driver driver(game_of("3333\n2222\n3333"), ui::kSmallestWindow);
    driver.take_help(SDLK_h);
    driver.let_coach_think();
    driver.key(SDLK_SPACE);
    CHECK(driver.game().count() == 16);
}

TEST_CASE("A hint after a goal is lost says so, and still shows a move") {
    Driver driver(game_of("goal: clear\n1122\n2113\n1233"));
    play(driver, "c3");
    driver.let_coach_think();
    driver.take_help(SDLK_h);
    driver.let_coach_think();
    CHECK(driver.shows("A goal is lost"));
    CHECK(driver.shows("No way to a goal was found. Try Rewind."));
    driver.key(SDLK_SPACE);
    CHECK(driver.game().move_count() == 2);
}

TEST_CASE("A later payoff is previewed, and ends on the picture that reduced motion shows at once") {
    Driver driver(game_of("goal: smash\n2..\n1..\n12%"), ui::kSmallestWindow);
    driver.let_coach_think();
    driver.take_help(SDLK_h);
    driver.let_coach_think();
    REQUIRE(driver.shows("First take these 2 cherries.\n1 crate will break."));
    CHECK(driver.shows("Preview"));
    driver.settle();
    CHECK_FALSE(driver.shows("Preview"));
    CHECK(driver.game().moves().empty());
    const Frame still = driver.frame();

    driver.settings().reduced_motion = true;
    driver.key(SDLK_h);
    driver.let_coach_think();
    CHECK((driver.frame() == still));

    driver.settings().reduced_motion = false;
    driver.key(SDLK_h);
    driver.let_coach_think();
    REQUIRE(driver.shows("Preview"));
    driver.key(SDLK_SPACE);
    CHECK(driver.game().move_count() == 1);
    CHECK_FALSE(driver.shows("Preview"));
}

}  // namespace fruitdrop::test

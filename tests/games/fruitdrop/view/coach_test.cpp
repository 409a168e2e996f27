#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/playing.hpp"

namespace fruitdrop::test {

TEST_CASE("Hints say why, lead to par, and mark the result") {
    Driver driver(game_of("3333\n2222\n3333"));
    driver.let_coach_think();
    REQUIRE(driver.shows("Solver's par 80"));
    CHECK(driver.shows("Can be cleared"));

    driver.key(SDLK_h);
    driver.draw();
    CHECK(driver.last_message() == "Saves the grapes for one group of 8");
    while (!driver.game().outcome().over) {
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

TEST_CASE("After the game, the review shows the costly move and Rewind goes back before it") {
    Driver driver(game_of(kTwoEndings));
    driver.let_coach_think();
    play(driver, "a1 b1");
    driver.key(SDLK_v);
    driver.let_coach_think();
    CHECK(driver.shows("cost 5"));
    driver.click_text("Watch the solver");
    driver.settle();
    CHECK(driver.shows("Score 18"));

    driver.keys({SDLK_ESCAPE, SDLK_ESCAPE, SDLK_w});
    CHECK(driver.game().moves().empty());
}

TEST_CASE("A cleared board offers no Rewind") {
    Driver driver(game_of(kTwoEndings));
    driver.let_coach_think();
    play(driver, "b1 c1");
    driver.key(SDLK_w);
    CHECK(driver.game().is_over());
}

TEST_CASE("Turned off, the coach gives no advice, and the stars still have their marks") {
    Driver driver(game_of(kTwoEndings));
    driver.settings().coach = false;
    driver.let_coach_think();
    driver.key(SDLK_h);
    CHECK_FALSE(driver.shows("Hint"));
    CHECK_FALSE(driver.shows("Can be cleared"));
    CHECK(driver.shows("Solver's par 18"));
    CHECK(driver.last_message().empty());
}

}  // namespace fruitdrop::test

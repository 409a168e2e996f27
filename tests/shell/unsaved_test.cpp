#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/stored_data.hpp"

namespace fruitdrop::test {

TEST_CASE("While play is unsaved the screen says so, and quitting asks once") {
    const TempFolder data;
    Driver driver(data.path(), game_of(kTwoEndings));
    CHECK_FALSE(driver.shows("Not saved"));
    store::Database other = open_directly(data);
    other.run("BEGIN EXCLUSIVE");
    play(driver, "b1 c1");
    driver.wait(1min);
    CHECK(driver.shows("Not saved"));

    const bool by_key = GENERATE(true, false);
    const auto quit = [&] {
        by_key ? driver.key(SDLK_q, KMOD_LCTRL) : driver.window_event(SDL_WINDOWEVENT_CLOSE);
    };
    quit();
    CHECK_FALSE(driver.app().is_quitting());
    CHECK(driver.shows("Quit without saving?"));
    const bool insists = GENERATE(true, false);
    if (insists) quit();
    CHECK(driver.app().is_quitting() == insists);

    other.run("COMMIT");
    wait_until_saved(driver.profile());
    CHECK_FALSE(driver.shows("Not saved"));
    CHECK(driver.app().is_quitting());
    CHECK(stored_results(driver.profile()).size() == 1);
}

TEST_CASE("A signal quits without a question") {
    const TempFolder data;
    Driver driver(data.write("file", "") + "/below", game_of(kTwoEndings));
    REQUIRE(driver.shows("Not saved"));
    driver.send({.type = SDL_QUIT});
    CHECK(driver.app().is_quitting());
}

TEST_CASE("A database that is locked at the start is read, and written once it is free") {
    const TempFolder data;
    finish_one_game(data);
    store::Database other = open_directly(data);
    other.run("BEGIN EXCLUSIVE");
    {
        Player player(data.path(), game_of(kTwoEndings));
        CHECK(player.session().best_score() == 18);
        play(player, "a1 b1");
        other.run("COMMIT");
    }
    Player later(data.path(), std::nullopt);
    CHECK(stored_results(later).size() == 2);
}

}  // namespace fruitdrop::test

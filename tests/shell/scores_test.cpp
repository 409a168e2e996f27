#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/other_games.hpp"
#include "support/playing.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {

TEST_CASE("The scores screen gives the table's figures and marks") {
    Driver driver(game_of(kTwoEndings));
    driver.click(cell("a1"));
    driver.wait(65s);
    driver.click(cell("b1"));
    driver.wait(1h);
    driver.key(SDLK_r);
    play(driver, "b1 c1");
    driver.open(game_of("11\n11"));
    play(driver, "a1");

    driver.key(SDLK_s);
    CHECK(driver.shows("1.   16"));
    driver.key(SDLK_RIGHT);
    for (const char* text : {"Fruit Drop · 3 × 2 · 2 fruits · Your own", "1.   18", "repeat · 2026-03-10",
                             "2.   13", "16", "1:05"}) {
        CAPTURE(text);
        CHECK(driver.shows(text));
    }
}

TEST_CASE("The scores open on a table that has some, if the game's own has none") {
    Driver driver(game_of(kTwoEndings));
    play(driver, "a1 b1");
    driver.open(game_of("11\n11"));
    driver.key(SDLK_s);
    CHECK(driver.shows("1.   13"));
}

TEST_CASE("Every finished game can be reached by turning pages") {
    Driver driver(game_of(kTwoEndings));
    for (int game = 0; game < 8; ++game) {
        driver.key(SDLK_r);
        play(driver, game == 0 ? "a1 b1" : "b1 c1");
    }
    driver.key(SDLK_s);
    CHECK_FALSE(driver.shows("8.   13"));
    driver.click_text("Next");
    CHECK(driver.shows("8.   13"));
    driver.click_text("Best first");
    CHECK(driver.shows("8.   18"));
}

TEST_CASE("A replay plays, pauses, steps, scrubs and can be tried again") {
    Driver driver(game_of(kTwoEndings));
    play(driver, "a1 b1");
    driver.key(SDLK_s);
    driver.click_text("1.   13");
    CHECK(driver.shows("Score 0"));
    driver.settle();
    CHECK(driver.shows("Score 13"));

    driver.keys({SDLK_p, SDLK_p});
    driver.settle();
    CHECK(driver.shows("Score 0"));
    driver.key(SDLK_y);
    CHECK(driver.shows("Score 4"));
    driver.keys({SDLK_UP, SDLK_RIGHT});
    CHECK(driver.shows("Score 13"));

    driver.key(SDLK_r);
    CHECK(driver.game() == game_of(kTwoEndings));
    CHECK(stored_results(driver.profile()).size() == 1);
}

TEST_CASE("The calendar opens today's board and past ones, but none to come") {
    Driver driver(game_of(kSpecBoard));
    driver.keys({SDLK_d, SDLK_RETURN});
    CHECK(driver.game() == FruitGame(DealOptions{.seed = 20260310}));

    driver.key(SDLK_d);
    driver.click_text("11");
    driver.click_text("Earlier");
    driver.click_text("28");
    CHECK(driver.shows("Fruit Drop · 2026-02-28"));
}

TEST_CASE("The clock draws once a second, and stops while the board is out of sight") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    driver.settings().shows_clock = true;
    driver.wait(1min);
    driver.click(cell("b2"));
    driver.wait(2300ms);
    driver.frame();
    driver.wait(1s);
    CHECK(driver.shows("0:03"));
    CHECK(driver.app().next_frame() == driver.now() + 700ms);

    driver.window_event(SDL_WINDOWEVENT_MINIMIZED);
    driver.wait(1h);
    driver.window_event(SDL_WINDOWEVENT_RESTORED);
    driver.key(SDLK_ESCAPE);
    driver.wait(1h);
    driver.key(SDLK_ESCAPE);
    CHECK(driver.shows("0:03"));
}

TEST_CASE("A calendar that is open over midnight unlocks the new day") {
    Driver driver(game_of(kSpecBoard));
    driver.key(SDLK_d);
    driver.wait(5s);
    driver.draw();
    REQUIRE(driver.app().next_frame() < driver.now() + 1min);
    driver.set_date(days_after(kToday, 1));
    driver.click_text("11");
    CHECK(driver.shows("Fruit Drop · 2026-03-11"));
}

TEST_CASE("Pages open while another program holds the database, and fill in when it lets go") {
    const TempFolder data;
    Driver driver(data.path(), game_of(kTwoEndings));
    driver.draw();
    store::Database(data / "fruitdrop.db", store::Database::Access::ReadWrite).transaction([&] {
        play(driver, "b1 c1");
        driver.keys({SDLK_d, SDLK_ESCAPE, SDLK_u, SDLK_ESCAPE, SDLK_g, SDLK_RETURN, SDLK_f, SDLK_s});
        driver.app().draw(driver.now());
        // A page that waited for the writer would have seen it give up.
        CHECK(driver.last_message().empty());
        CHECK(driver.profile().store().is_writing());
    });
    CHECK(driver.shows("1.   18"));
}

TEST_CASE("The Scores and Daily pages name their game") {
    Driver driver(game_of(kSpecBoard));
    turn_to(driver, "lights");
    driver.key(SDLK_s);
    CHECK(driver.shows("Lights Out · Scores"));
    driver.keys({SDLK_ESCAPE, SDLK_d});
    CHECK(driver.shows("Lights Out · Daily board"));
}

TEST_CASE("The calendar starts on the level that is being played, and its board says which that is") {
    Driver driver(game_of(kSpecBoard));
    turn_to(driver, "sudoku");
    driver.screen().change_game(&Session::open, driver.session().type().deal({"medium"}, 1));
    driver.keys({SDLK_d, SDLK_d});
    CHECK(driver.shows("Daily board · Medium"));
}

TEST_CASE("A daily board does not change the options of the next new game") {
    Driver driver(game_of(kSpecBoard));
    turn_to(driver, "conveyor");
    const Variant chosen = driver.session().game().origin().variant;
    driver.screen().change_game(&Session::play_daily, kToday, Variant{"gentle", "relaxed"});
    REQUIRE(driver.session().game().origin().variant != chosen);
    CHECK(driver.shows("Relaxed"));
    driver.key(SDLK_n);
    CHECK(driver.session().game().origin().variant == chosen);
}

TEST_CASE("From a level, Scores opens the table of free play") {
    Driver driver(FruitGame(DealOptions{.size = {7, 7}, .kinds = 3}));
    const std::string table = driver.screen().entry().describe(driver.session().table());
    Random random(1);
    driver.play(random_move(driver.game().board(), random));
    driver.screen().change_game(&Session::play_level, 101);
    driver.key(SDLK_s);
    CHECK(driver.shows(table));
}

}  // namespace fruitdrop::test

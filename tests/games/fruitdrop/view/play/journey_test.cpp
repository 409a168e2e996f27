#include "games/fruitdrop/journey/levels.hpp"
#include "support/catch.hpp"
#include "support/levels.hpp"
#include "support/other_games.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {

TEST_CASE("The welcome goes at the first move, and never returns") {
    const TempFolder data;
    {
        Driver driver(data.path(), game_of(kSpecBoard));
        driver.settings().has_played = false;
        CHECK(driver.shows("Pick two or more like fruits that touch."));
        driver.click(cell("b2"));
        CHECK(driver.screen().panel().note.words.empty());
        driver.keys({SDLK_z, SDLK_n});
        CHECK(driver.screen().panel().note.words.empty());
    }
    CHECK(Profile(data.path()).settings().has_played);
}

TEST_CASE("A solved level leads to the next, is remembered, and stays out of the scores") {
    const TempFolder data;
    {
        Driver driver(data.path());
        solve_level(driver, level_of(0, 0));
    }
    Driver driver(data.path());
    driver.key(SDLK_n);
    driver.key(SDLK_z);
    CHECK(driver.shows("The Orchard · Level 2"));
    CHECK(stored_results(driver.profile()).empty());
    driver.key(SDLK_u);
    CHECK(driver.shows("3/48"));
}

TEST_CASE("A level that is solved with a hint wins hollow stars, and opens the next") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    driver.screen().change_game(&Session::play_level, level_of(0, 2).id);
    driver.let_coach_think();
    driver.key(SDLK_h);
    solve_level(driver, level_of(0, 2));
    CHECK(solved_in(driver).at(level_of(0, 2).id) == store::LevelStars{.assisted = 3});
    driver.keys({SDLK_u, SDLK_RETURN});
    CHECK(driver.session().level() == &level_of(0, 3));
}

TEST_CASE("The map plays an open level with two presses, and no level further on") {
    Driver driver(game_of(kSpecBoard));
    driver.keys({SDLK_u, SDLK_RIGHT, SDLK_RIGHT, SDLK_RIGHT, SDLK_RETURN, SDLK_u});
    CHECK(driver.shows("Solve earlier levels"));
    driver.click(stop_of(driver, level_of(0, 2))->centre());
    CHECK(driver.session().level() == nullptr);
    driver.click(stop_of(driver, level_of(0, 2))->centre());
    CHECK(driver.session().level() == &level_of(0, 2));
    driver.key(SDLK_n);
    CHECK(driver.session().level() == &level_of(0, 2));
}

TEST_CASE("The last level of a chapter leads to the map of the next") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    solve_level(driver, fruit_level(fruit_chapters()[0].level_ids.back()));
    driver.wait(5s);
    CHECK_FALSE(driver.shows("Chapter done, with 3 of 48 stars"));
    for (const Level& level : levels_of(fruit_chapters()[0])) solve_level(driver, level);
    driver.draw();
    driver.key(SDLK_r);
    solve_level(driver, fruit_level(fruit_chapters()[0].level_ids.back()));
    driver.wait(5s);
    CHECK(driver.shows("Chapter done, with 48 of 48 stars"));
    driver.key(SDLK_n);
    CHECK(driver.shows("The Orchard: all done!"));
    driver.key(SDLK_RETURN);
    CHECK(driver.shows("2 · The Waterfall"));
    driver.key(SDLK_RETURN);
    CHECK(driver.session().level() == &level_of(1, 0));
}

TEST_CASE("A run of levels does not push the game in progress out of reach") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    driver.click(cell("b2"));
    const std::string in_progress = driver.game().text();
    for (const Level& level : levels_of(fruit_chapters()[1])) {
        driver.screen().change_game(&Session::play_level, level.id);
        driver.play(level.solution.front());
    }
    CHECK(driver.session().attempts().front().game->text() == in_progress);
}

TEST_CASE("Every chapter's place is drawn, and again after the device is reset") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    driver.settings().reduced_motion = true;
    driver.key(SDLK_u);
    std::set<std::uint32_t> corners;
    std::set<std::string> places;
    for (const Chapter& chapter : fruit_chapters()) {
        if (!places.insert(chapter.place).second) break;
        corners.insert(driver.frame().back());
        driver.key(SDLK_y);
    }
    CHECK(corners.size() == places.size());
    const Frame before = driver.frame();
    driver.send({.type = SDL_RENDER_DEVICE_RESET});
    CHECK((driver.frame() == before));
}

TEST_CASE("A file's goal has its counter, and ends the game when it is met or missed") {
    Driver driver(game_of("goal: group 4 in 2\n1133\n2211\n1122"), ui::kSmallestWindow);
    CHECK(driver.shows("Pop a group of 4 in 2 moves"));
    const bool meets_it = GENERATE(true, false);
    play(driver, meets_it ? "a2" : "c3");
    CHECK(driver.shows("2/4"));
    play(driver, meets_it ? "a1" : "a3");
    driver.wait(5s);
    CHECK(driver.shows(meets_it ? "Solved!" : "Not this time"));
}

TEST_CASE("A bad goal or code says why, and the game in progress stays") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    drop_text(driver, "goal: juggle\n11\n22");
    CHECK(mentions(driver.last_message(), "line 1: unknown goal 'juggle'"));
    drop_text(driver, "Fruit Drop 4x3\n13, biggest group 3\nFD2-R306217FT3");
    CHECK(mentions(driver.last_message(), "cut short"));
    CHECK(driver.game() == game_of(kSpecBoard));
}

TEST_CASE(
    "A player who is past a run of new levels is led back to its first, and one who skipped a level is not") {
    std::map<int, store::LevelStars> solved;
    for (const std::size_t index : {0U, 1U, 4U}) solved[level_of(0, index).id] = {.unassisted = 1};
    CHECK(Journey(fruit_chapters(), solved).next() == LevelPlace{0, 5});
    solved[level_of(0, 13).id] = {.unassisted = 1};
    CHECK(Journey(fruit_chapters(), solved).next() == LevelPlace{0, 5});
    CHECK(Journey(fruit_chapters(), solved).is_open({1, 0}));
    CHECK_FALSE(Journey(fruit_chapters(), solved).is_open({1, 1}));
    solved[level_of(8, 0).id] = {.assisted = 1};
    CHECK(Journey(fruit_chapters(), solved).next_in(0) == LevelPlace{0, 5});
    CHECK(Journey(fruit_chapters(), solved).next_in(8) == LevelPlace{8, 1});
}

}  // namespace fruitdrop::test

#include "games/fruitdrop/view/analysis/analysis_page.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"

namespace fruitdrop::test {
namespace {

void let_analysis_think(Driver& driver) {
    dynamic_cast<AnalysisPage&>(*driver.context().screens.page()).wait_until_idle();
    driver.wait(1s);
    driver.send({.type = SDL_USEREVENT});
}

/// Its first move wastes the grapes.
void open_analysis(Driver& driver) {
    play(driver, "a3 a2 a1");
    driver.take_help(SDLK_v);
    let_analysis_think(driver);
}

}  // namespace

TEST_CASE("The analysis names a mistake and its reason, plays the better line, and changes no result") {
    Driver driver(game_of("3333\n2222\n3333"));
    open_analysis(driver);
    CHECK(driver.shows("1 mistake"));
    driver.click_text("Mistake »");
    CHECK(driver.shows("Move 1 cost 32"));
    CHECK(
        driver.shows("It spends 4 grapes, which the better line keeps for a group of 8.\n"
                     "Starred: Takes the fruit between clusters of 4 and 4 grapes, which join."));
    driver.click_text("Best line");
    driver.settle();
    CHECK(driver.shows("This line ends here."));

    driver.keys({SDLK_ESCAPE, SDLK_ESCAPE});
    CHECK(driver.title() == "Fruit Drop — 48");
    const std::vector<store::Result> results = stored_results(driver.profile());
    CHECK((results.size() == 1 && results[0].score == 48 && !results[0].info.assisted));
    driver.key(SDLK_r);
    CHECK(driver.session().info().assisted);
}

TEST_CASE("The chart is dragged, and stepped with the arrows") {
    Driver driver(game_of("3333\n2222\n3333"));
    open_analysis(driver);
    driver.key(SDLK_RIGHT);
    CHECK(driver.shows("Move 2 is fine"));
    driver.click(driver.place_of("Best score still within reach") + ui::Point{150, 40});
    CHECK(driver.shows("Move 3 is fine"));
}

TEST_CASE("A mistake is practised by keys alone") {
    Driver driver(game_of("3333\n2222\n3333"), ui::kSmallestWindow);
    open_analysis(driver);
    driver.keys({SDLK_DOWN, SDLK_RETURN, SDLK_DOWN, SDLK_RETURN});
    let_analysis_think(driver);
    CHECK(driver.shows("Not that one"));
    driver.keys({SDLK_UP, SDLK_RETURN});
    let_analysis_think(driver);
    CHECK(driver.shows("Good move!"));
    driver.key(SDLK_RETURN);
    CHECK(driver.shows("You found 1 of 1"));
}

TEST_CASE("The analysis of a game with a goal speaks of the goal") {
    Driver driver(game_of("goal: group 8\n3333\n2222\n3333"), ui::kSmallestWindow);
    open_analysis(driver);
    driver.key(SDLK_e);
    CHECK(driver.shows("Move 1 lost a goal"));
}

}  // namespace fruitdrop::test

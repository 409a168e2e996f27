#include "games/fruitdrop/view/analysis/analysis_page.hpp"
#include "games/fruitdrop/view/analysis/summary_note.hpp"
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

TEST_CASE("The analysis accounts for the points, plays the better line, and changes no result") {
    Driver driver(game_of("3333\n2222\n3333"));
    open_analysis(driver);
    CHECK(driver.shows("Where 32 points went"));
    CHECK(driver.shows("4 grapes never joined their big group"));
    CHECK(driver.shows("−32"));
    driver.key(SDLK_e);
    CHECK(driver.shows("Move 1 cost 32"));
    driver.click_text("Watch the best");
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
    driver.click_text("Your moves");
    driver.key(SDLK_RIGHT);
    CHECK(driver.shows("Move 2 is fine"));
    driver.click(driver.place_of("Best score still within reach") + ui::Point{60, 40});
    CHECK(driver.shows("Move 3 is fine"));
}

TEST_CASE("Every key of the analysis works from the summary, which has no button for most") {
    const auto [key, text] = GENERATE(table<SDL_Keycode, std::string>({{SDLK_RIGHT, "Move 1 cost 32"},
                                                                       {SDLK_y, "Move 1 cost 32"},
                                                                       {SDLK_z, "Move 1 cost 32"},
                                                                       {SDLK_t, "Find a better move: 1 of 1"},
                                                                       {SDLK_s, "Strategy"}}));
    Driver driver(game_of("3333\n2222\n3333"), ui::kSmallestWindow);
    open_analysis(driver);
    driver.key(key);
    CHECK(driver.shows(text));
}

TEST_CASE("A lesson is retried by keys alone, and the better move is shown after the try") {
    const bool is_good = GENERATE(false, true);
    Driver driver(game_of("3333\n2222\n3333"), ui::kSmallestWindow);
    open_analysis(driver);
    driver.keys({SDLK_RETURN, SDLK_DOWN});
    if (is_good) driver.key(SDLK_UP);
    driver.key(SDLK_RETURN);
    let_analysis_think(driver);
    CHECK(driver.shows(is_good ? "Good move!" : "Not that one"));
    CHECK(std::ranges::any_of(driver.texts(), [](const DrawnText& drawn) {
        return drawn.text.ends_with("That way leads to a group of 8 grapes, and your move to one of 4.");
    }));
    driver.key(SDLK_RETURN);
    CHECK(driver.last_message() == (is_good ? "You found 1 of 1" : "You found 0 of 1"));
    driver.key(SDLK_RETURN);
    CHECK(driver.context().screens.page() == nullptr);
}

TEST_CASE("The summary names the kind that the hints kept, or says why it does not") {
    FruitGame game = game_of("3333\n2222\n3333");
    play_moves(game, "a3 a2 a1");
    Analysis analysis(game, {}, {}, [] {});
    analysis.wait_until_idle();
    analysis.poll_results();
    const Kind advised = GENERATE(Kind{2}, Kind{3});
    const std::string advice = sum_up(analysis, advised, KindNames::Fruit).advice;
    CHECK(advice.starts_with("Next time, save the grapes."));
    CHECK(advice.ends_with("from the start these pay more.") == (advised == 2));
}

TEST_CASE("The analysis of a game with a goal speaks of the goal") {
    Driver driver(game_of("goal: group 8\n3333\n2222\n3333"), ui::kSmallestWindow);
    open_analysis(driver);
    CHECK(driver.shows("The turning point: move 1"));
    CHECK(driver.shows("Pop a group of 8"));
    CHECK(driver.shows("Lost here"));
}

}  // namespace fruitdrop::test

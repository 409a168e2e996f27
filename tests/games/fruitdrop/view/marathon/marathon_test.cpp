#include "games/fruitdrop/marathon/marathon.hpp"
#include "support/catch.hpp"
#include "support/other_games.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {
namespace {

MarathonRules::Position run_in(Driver& driver) {
    return position_of<MarathonRules>(driver.session().game());
}

void finish_stage(Driver& driver, Random& random) {
    while (!run_in(driver).is_stage_over()) driver.play(random_move(run_in(driver).board.board, random));
}

}  // namespace

TEST_CASE("A Marathon has no undo, waits between stages, and is resumed") {
    const TempFolder data;
    Random random(2);
    {
        Driver driver(data.path());
        driver.context().screens.screen_of(driver.context().game_named("marathon"),
                                           marathon_type().deal({}, 7));
        driver.key(SDLK_a);
        driver.click(random_move(run_in(driver).board.board, random));
        driver.keys({SDLK_z, SDLK_h});
        CHECK(driver.session().game().move_count() == 1);

        finish_stage(driver, random);
        // A key that was meant for the last group does not skip the card.
        driver.key(SDLK_SPACE);
        driver.wait(5s);
        CHECK(driver.shows("Stage 1 passed"));
        driver.key(SDLK_SPACE);
    }
    Driver driver(data.path());
    CHECK(run_in(driver).stage == 2);
    CHECK(driver.shows(std::to_string(stage_target(2))));
}

TEST_CASE("A finished Marathon is in a table of its own, and on Home") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    drop_text(driver, marathon_type().deal({}, 7)->text());
    Random random(2);
    for (finish_stage(driver, random); !driver.session().is_over(); finish_stage(driver, random))
        driver.click_text("Next stage");
    const MarathonRules::Position end = run_in(driver);
    driver.wait(5s);
    CHECK(driver.shows(fmt::format("The run ends at stage {}", end.stage)));
    CHECK(stored_results(driver.profile(), "marathon").at(0).score == end.score());
    CHECK(stored_results(driver.profile()).empty());

    driver.key(SDLK_ESCAPE);
    driver.click_text(fmt::format("Best run: stage {}", end.stage));
    CHECK(driver.session().game().is_untouched());
}

TEST_CASE("A stray key does not lose a Marathon") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    drop_text(driver, marathon_type().deal({}, 7)->text());
    Random random(2);
    finish_stage(driver, random);
    driver.keys({SDLK_n, SDLK_r});
    driver.click_text("Next stage");
    driver.keys({SDLK_r, SDLK_n});
    driver.click_text("Go back");
    CHECK(run_in(driver).stage == 2);
}

TEST_CASE("The daily Marathon is reached by mouse, and shows its stage") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    driver.key(SDLK_a);
    driver.click_text("Daily board");
    driver.click_text("Play today's board");
    CHECK(driver.session().info().daily == date_text(kToday));
    CHECK(driver.shows("STAGE 1 TARGET"));
}

}  // namespace fruitdrop::test

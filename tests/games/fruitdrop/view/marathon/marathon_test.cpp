#include "support/marathon.hpp"
#include "games/fruitdrop/view/board/fruit_board.hpp"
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

/// Opens a run without its last pop, and plays that.
void pop_last_of(Driver& driver, MarathonRun run) {
    const Cell last = take_back(run).cell.value();
    drop_text(driver, run.text());
    driver.play(last);
}

}  // namespace

TEST_CASE("A plain Marathon has no undo, waits between stages, and is resumed") {
    const TempFolder data;
    Random random(2);
    {
        Driver driver(data.path());
        driver.context().screens.screen_of(driver.context().game_named("marathon"),
                                           marathon_type().deal({kPlainRun}, 7));
        driver.key(SDLK_a);
        driver.click(random_move(run_in(driver).board.board, random));
        driver.keys({SDLK_z, SDLK_h});
        CHECK(driver.session().game().move_count() == 1);

        finish_stage(driver, random);
        // A key that was meant for the last group does not skip the card.
        driver.keys({SDLK_SPACE, SDLK_SPACE});
        driver.wait(5s);
        CHECK(driver.shows("Stage 1 passed"));
        driver.key(SDLK_SPACE);
    }
    Driver driver(data.path());
    CHECK(run_in(driver).stage == 2);
    CHECK(driver.shows("TARGET 350"));
}

TEST_CASE("A finished Marathon is in a table of its own, and on Home") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    drop_text(driver, marathon_type().deal({}, 7)->text());
    MarathonRun run = game_in<MarathonRules>(driver);
    for (Random random(2); !run.is_over();) play_on(run, ModelPlayer::Random, random);
    for (const std::string& word : run.move_words()) driver.screen().play(word);
    const MarathonRules::Position end = run_in(driver);
    driver.settle();
    CHECK(driver.shows(fmt::format("The run ends at stage {}", end.stage)));
    CHECK(stored_results(driver.profile(), "marathon").at(0).score == end.score());
    CHECK(stored_results(driver.profile()).empty());

    driver.key(SDLK_ESCAPE);
    driver.click_text(fmt::format("Best: {}", end.score()));
    CHECK(driver.session().game().is_untouched());
}

TEST_CASE("The second half of a double click on a boon pops nothing") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    MarathonRun run = run_until(RunPhase::Choosing);
    drop_text(driver, run.text());
    driver.wait(5s);
    const ui::Rect card = driver.controls().front().rect;
    run.play({.boon = run.position().offers().front()});
    const GridLayout grid =
        fruit_grid(present_stage(run), driver.screen().view().grid().card(), driver.app().viewport());
    std::vector<Group> moves = moves_of(run.position().board);
    std::erase_if(moves,
                  [&](const Group& move) { return !card.contains(grid.rect_of(move.front()).centre()); });
    const ui::Point both = grid.rect_of(moves.at(0).front()).centre();
    driver.click(both);
    driver.wait(180ms);
    driver.click(both);
    CHECK(driver.session().game().move_count() == run.move_count());
    driver.wait(1s);
    driver.click(both);
    CHECK(driver.session().game().move_count() == run.move_count() + 1);
}

TEST_CASE("The leftovers pop one by one as the bonus counts down, and then the boons are offered") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    pop_last_of(driver, run_until(RunPhase::Choosing));
    std::vector<std::string> seen;
    for (int frame = 0; frame < 100 && driver.screen().panel().choice.cards.empty(); ++frame) {
        driver.wait(80ms);
        driver.draw();
        const std::string& words = driver.screen().panel().over_board.words;
        if (!words.empty() && (seen.empty() || seen.back() != words)) seen.push_back(words);
    }
    REQUIRE(std::ssize(seen) == run_in(driver).board.fruit_left() + 1);
    CHECK(seen.at(1) == "Bonus +190");
    CHECK(seen.back() == fmt::format("Bonus +{}", run_in(driver).bonus()));
    CHECK(driver.screen().panel().choice.cards.size() == 3);
}

TEST_CASE("A choice of boons is resumed, announces the twist, and is made with any device") {
    const TempFolder data;
    const MarathonRun run = run_until(RunPhase::Choosing, 2);
    {
        Driver driver(data.path());
        pop_last_of(driver, run);
        // Keys that were meant for the board take no boon.
        driver.keys({SDLK_SPACE, SDLK_SPACE, SDLK_SPACE});
    }
    Driver driver(data.path());
    driver.settings().backdrop.clear();
    const Boon* second = run.position().offers().at(1);
    const Twist& twist = *run.position().twist_at(3);
    CHECK(driver.shows(twist.sentence));
    CHECK(driver.screen().place() != twist.place);
    SECTION("mouse") {
        driver.press("take-" + std::string(second->id));
    }
    SECTION("arrows") {
        driver.keys({SDLK_DOWN, SDLK_DOWN, SDLK_RETURN});
    }
    SECTION("digit") {
        driver.key(SDLK_2);
    }
    CHECK(run_in(driver).boons.back() == second);
    CHECK(driver.screen().place() == twist.place);
    CHECK(driver.screen().board_has_focus());
}

TEST_CASE("A boon shows what it added to a pop, and has a page that explains it") {
    MarathonRun run = run_until(RunPhase::Choosing, 4);
    while (run.report(run.move_count() - 1).shares.empty() || run.position().is_stage_over()) take_back(run);
    const Share share = run.report(run.move_count() - 1).shares.front();
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    pop_last_of(driver, run);
    CHECK(driver.shows(fmt::format("+{}", share.points)));
    driver.key(SDLK_h);
    driver.press(std::string(share.id));
    const std::string total = fmt::format("So far: +{}", earnings_of(run, share.id));
    CHECK(std::ranges::any_of(driver.texts(),
                              [&](const DrawnText& drawn) { return drawn.text.ends_with(total); }));
}

TEST_CASE("A won Marathon may be finished, and is then stored as won") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    pop_last_of(driver, run_until(RunPhase::Victory));
    driver.key(SDLK_SPACE);
    CHECK(driver.ending().heading == "Marathon won!");
    driver.press("finish");
    CHECK(stored_results(driver.profile(), "marathon").at(0).cleared);
    CHECK(mentions(marathon_type().text_to_share(driver.session().game(), {}), "stage 12 · Marathon won!"));
}

TEST_CASE("The scores show the stage that each Marathon reached, if its moves can be read") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    const MarathonRun run = run_until(RunPhase::Popping, 3);
    store_result(driver, {.table = run.table(), .score = 900, .text = run.text()});
    store_result(driver, {.table = run.table(), .score = 800, .text = "damaged"});
    turn_to(driver, MarathonRules::kName);
    driver.press("scores");
    CHECK(driver.shows("1.   900 · Stage 3"));
    CHECK(driver.shows("2.   800"));
}

TEST_CASE("Every boon and twist has a picture") {
    std::vector<std::string_view> ids;
    for (const Boon& boon : all_boons()) ids.push_back(boon.id);
    for (const int stage : {3, 6, 9, 12}) ids.push_back(twist_of(1, stage)->id);
    for (const std::string_view id : ids)
        CHECK(assets().on_demand(fmt::format("pictures/rewards/boon-{}.svg", id)).starts_with("<svg"));
}

TEST_CASE("A stray key does not lose a Marathon") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    drop_text(driver, marathon_type().deal({kPlainRun}, 7)->text());
    Random random(2);
    finish_stage(driver, random);
    driver.keys({SDLK_n, SDLK_r});
    driver.settle();
    driver.wait(1s);
    driver.press("next-stage");
    driver.keys({SDLK_r, SDLK_n});
    driver.press("go-back");
    CHECK(run_in(driver).stage == 2);
}

TEST_CASE("The daily Marathon is reached by mouse, and shows its stage") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    driver.key(SDLK_a);
    driver.press("daily-board");
    driver.press("play-todays-board");
    CHECK(driver.session().info().daily == date_text(kToday));
    CHECK(driver.shows(fmt::format("TARGET {}", stage_target(1))));
}

}  // namespace fruitdrop::test

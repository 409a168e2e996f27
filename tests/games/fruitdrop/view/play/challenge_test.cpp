#include "games/fruitdrop/formats/share_text.hpp"
#include "games/fruitdrop/search/par.hpp"
#include "support/catch.hpp"
#include "support/other_games.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {
namespace {

FruitGame sent_game(const DealOptions& options) {
    Random random(8);
    return played_out(FruitGame(options), random);
}

}  // namespace

TEST_CASE("A pasted challenge opens fresh with its score to beat, and survives a restart") {
    const TempFolder data;
    const FruitGame sent = sent_game({.size = {5, 5}, .kinds = 3, .seed = 4});
    {
        Driver driver(data.path());
        drop_text(driver, challenge_text(sent, {.assisted = true}));
    }
    Driver driver(data.path());
    CHECK(driver.game() == sent.restarted());
    CHECK(driver.shows(fmt::format("TO BEAT, ASSISTED {}", sent.count())));
    CHECK(driver.session().info().to_beat == sent.count());

    driver.key(SDLK_t);
    CHECK(driver.context().screens.depth() == 0);
    for (const Cell move : sent.moves()) driver.play(move);
    driver.wait(5s);
    CHECK(driver.shows("Level with the challenge"));
    driver.click_text("Compare");
    driver.key(SDLK_t);
    driver.settle();
    CHECK(driver.shows(fmt::format("The challenger: {}", sent.count())));

    CHECK_FALSE(stored_results(driver.profile()).at(0).info.assisted);
    driver.key(SDLK_r);
    CHECK(driver.session().info().assisted);
    CHECK(driver.session().info().to_beat == sent.count());
}

TEST_CASE("The challenge of a daily board counts as that board, and is passed on as one") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    const FruitGame sent = sent_game({.seed = daily_seed(kToday)});
    drop_text(driver, challenge_text(sent, {}));
    for (const Cell move : sent.moves()) driver.play(move);
    driver.wait(5s);
    CHECK(driver.shows("Level with the challenge · Day 1 in a row"));
    CHECK(text_to_share(driver.game(), driver.session().info()).starts_with("Fruit Drop daily 2026-03-10\n"));
}

TEST_CASE("An answer to one's own challenge gives both scores, and can be compared at once") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    const FruitGame own = sent_game({.size = {5, 5}, .kinds = 3, .seed = 4});
    driver.open(own.restarted());
    for (const Cell move : own.moves()) driver.play(move);
    FruitGame answer = own.restarted();
    const Par par = find_par(answer).value();
    for (const Cell move : par.best.line) answer.play(move);
    const std::string text = challenge_text(answer, {.to_beat = own.count()});
    CHECK(mentions(text, fmt::format(", beats {}\n", own.count())));

    drop_text(driver, text);
    CHECK(driver.last_message() ==
          fmt::format("They scored {} on this board. You scored {}.", answer.count(), own.count()));
    driver.click_text("Compare");
    driver.key(SDLK_t);
    CHECK(driver.shows("You: 0"));
}

}  // namespace fruitdrop::test

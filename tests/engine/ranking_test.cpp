#include "engine/results.hpp"
#include "support/catch.hpp"
#include "support/other_games.hpp"

namespace fruitdrop::test {

TEST_CASE("Good play on a hard deal ranks above loose play on an easy one, and time breaks a tie") {
    Driver driver(game_of(kSpecBoard));
    const auto finish = [&](const std::string& start, const std::string& moves, ui::Time each) {
        drop_text(driver, "puzzle: slide\nvariant: 3x3 last\nstart: last " + start);
        driver.let_coach_think();
        for (const std::string_view move : words(moves)) {
            driver.wait(each);
            driver.send({.type = SDL_USEREVENT});
            REQUIRE(driver.screen().play(move));
        }
        return driver.ending().is_new_best;
    };
    // Par is 1 on the first board, and 4 on the second.
    CHECK_FALSE(finish("1 2 3 4 5 6 7 0 8", "7 7 8", 1s));
    CHECK(driver.shows("YOUR BEST Par +2"));
    CHECK(finish("0 1 2 4 5 3 7 8 6", "1 2 3 6", 3s));
    CHECK_FALSE(finish("0 1 2 4 5 3 7 8 6", "1 2 3 6", 4s));
    CHECK(finish("0 1 2 4 5 3 7 8 6", "1 2 3 6", 2s));

    driver.key(SDLK_s);
    for (const char* row :
         {"1.   At par · 0:06", "2.   At par · 0:09", "3.   At par · 0:12", "4.   Par +2 · 0:02"})
        CHECK(driver.shows(row));
}

TEST_CASE("The store and the session agree on the order of results, with a par or without") {
    Profile profile(std::nullopt);
    const store::Table table{.rules = "4x4", .game = "moves"};
    Random random(3);
    for (int attempt = 1; attempt <= 60; ++attempt) {
        store::Result result{.attempt = attempt, .table = table, .score = -random.between(5, 9)};
        result.info = {.milliseconds = random.between(1, 4), .own = false};
        if (attempt % 3 != 0) result.info.par = random.between(2, 5);
        profile.store().write(std::to_string(attempt), store::save_result, result);
    }
    profile.store().flush();
    const auto results = profile.store().read(store::results, table, best_first(Measure::Moves), 0, 99);
    REQUIRE(results.size() == 60);
    CHECK(std::ranges::is_sorted(
        results, [](const auto& one, const auto& other) { return ranks_above(Measure::Moves, one, other); },
        &store::Result::standing));
    CHECK_FALSE(results.back().info.par);
}

}  // namespace fruitdrop::test

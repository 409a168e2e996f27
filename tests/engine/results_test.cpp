#include "engine/old_results.hpp"
#include "games/fruitdrop/type.hpp"
#include "games/lights/type.hpp"
#include "games/sudoku/type.hpp"
#include "store/database_file.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/playing.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {
namespace {

using namespace std::chrono_literals;

FruitGame small_deal(std::uint64_t seed = 1) {
    return FruitGame(DealOptions{.size = {5, 5}, .kinds = 3, .seed = seed});
}

/// Plays to the end, and returns the last change.
Change finish(Player& player, std::uint64_t seed = 1) {
    Random random(seed);
    Change last;
    while (!player.game().is_over())
        last = player.session().play(cell_name(random_move(player.game().board(), random))).value();
    return last;
}

}  // namespace

TEST_CASE("A game with hints takes no best, and is listed apart") {
    Player player(std::nullopt, small_deal());
    finish(player);
    const int honest = player.game().count();
    int helped = 0;
    for (std::uint64_t seed = 2; helped <= honest; ++seed) {
        player.session().open(as_game(small_deal(seed)));
        player.session().note_help();
        CHECK_FALSE(finish(player).new_best);
        helped = player.game().count();
    }
    let_store_finish(player);
    player.session().deal_another();
    CHECK(player.session().best_score() == honest);
    CHECK(player.store().read(store::statistics, player.session().table()).played == 1);
    const std::vector<store::Table> tables = player.store().read(store::tables, store::kFruitDrop);
    REQUIRE(tables.size() == 2);
    CHECK(player.store().read(store::best_score, tables[1]) == helped);
    CHECK(tables[1].assisted);
}

TEST_CASE("A try that is finished again is a new best only if it betters itself") {
    Player player(std::nullopt, small_deal());
    finish(player);
    int best = player.game().count();
    let_store_finish(player);
    player.session().restart();
    int new_bests = 0;
    for (std::uint64_t seed = 2; seed < 40; ++seed) {
        const bool new_best = finish(player, seed).new_best;
        CHECK(new_best == (player.game().count() > best));
        new_bests += new_best ? 1 : 0;
        best = std::max(best, player.game().count());
        player.session().undo();
        CHECK_FALSE(player.session().redo().value().new_best);
        player.session().rewind(0);
    }
    CHECK(new_bests > 0);
}

TEST_CASE("Help with a board counts for every later try at it, but undo and repeats alone do not") {
    const TempFolder data;
    {
        Player player(data.path(), small_deal());
        finish(player);
        player.session().undo();
        player.session().restart();
        finish(player);
        player.session().note_help();
    }
    for (int start = 0; start < 11; ++start) {
        Player player(data.path(), small_deal(100));
        finish(player);
    }
    Player player(data.path(), small_deal());
    finish(player);
    const std::vector<store::Result> results = stored_results(player);
    CHECK(std::ranges::count_if(results, [](const store::Result& result) { return result.info.assisted; }) ==
          1);
    CHECK(results.back().info.assisted);
}

TEST_CASE("A better finish after a review does not replace the honest one") {
    Player player(std::nullopt, game_of(kTwoEndings));
    play(player, "a1 b1");
    player.session().note_help();
    CHECK_FALSE(player.session().info().assisted);
    player.session().undo();
    player.session().redo();
    CHECK(stored_results(player).size() == 1);

    player.session().rewind(0);
    play(player, "b1 c1");
    const std::vector<store::Result> results = stored_results(player);
    REQUIRE(results.size() == 2);
    CHECK(std::pair(results[0].score, results[0].info.assisted) == std::pair(13, false));
    CHECK(std::pair(results[1].score, results[1].info.assisted) == std::pair(18, true));
    CHECK(player.session().best_score() == 13);
}

TEST_CASE("Looking through a game that arrived with moves is no result, and playing on from it is assisted") {
    Player player(std::nullopt, read_game("121\n122\nmoves: b1\nredo: c1"));
    player.session().redo();
    REQUIRE(player.game().is_over());
    CHECK(stored_results(player).empty());

    player.session().rewind(0);
    play(player, "a1 b1");
    CHECK(stored_results(player).at(0).info.assisted);
}

TEST_CASE("A daily board that was on screen on its day makes a streak, helped or not") {
    const Date day = 2026y / 3 / 10;
    Date today = day;
    Player player(std::nullopt, std::nullopt, [&] { return today; });
    const auto counts = [&] {
        let_store_finish(player);
        return player.store().read(store::daily_results, store::kFruitDrop).at("2026-03-10").on_the_day;
    };
    SECTION("With a hint") {
        player.session().play_daily(day);
        player.session().note_help();
        finish(player);
        CHECK(counts());
    }
    SECTION("Begun the day before") {
        today = days_after(day, -1);
        player.session().play_daily(day);
        player.play(legal_cells(player.game().board()).front());
        today = day;
        finish(player);
        CHECK(counts());
    }
    SECTION("First moved after midnight") {
        const bool was_shown = GENERATE(true, false);
        player.session().play_daily(day);
        if (was_shown) player.session().note_on_screen();
        today = days_after(day, 1);
        finish(player);
        CHECK(counts() == was_shown);
    }
    SECTION("Only by the player's own moves") {
        Random random(2);
        FruitGame given = played_out(FruitGame(DealOptions{.seed = daily_seed(day)}), random);
        given.seek(5);
        player.session().open(as_game(given));
        finish(player);
        CHECK_FALSE(counts());
        player.session().restart();
        finish(player);
        CHECK(counts());
    }
}

TEST_CASE("A board is own unless its label deals it") {
    Profile profile(std::nullopt);
    const auto is_own = [&](const GameType& type, const std::string& text) {
        return Session(profile, type, type.read(text, {})).table().own;
    };
    for (const GameType* type : {&fruit_drop_type(), &lights::type(), &sudoku::type()}) {
        const std::string dealt = type->deal({}, 5)->text();
        CHECK_FALSE(is_own(*type, dealt));
        CHECK(is_own(*type, replace_all(dealt, "seed: 5", "seed: 6")));
    }
    CHECK(is_own(lights::type(), "puzzle: lights\nvariant: 9x9 hard\nseed: 1\nstart: 110/100/000"));
    CHECK(is_own(lights::type(), replace_all(lights::type().deal({}, 5)->text(), "medium", "hard")));
}

TEST_CASE("Results from earlier releases are sorted into assisted, own and ordinary") {
    const TempFolder data;
    {
        Player player(data.path(), small_deal());
        finish(player);
        player.session().restart();
        player.session().note_help();
        finish(player);
        for (std::uint64_t seed = 20; seed > 0; --seed) {
            player.session().open(as_game(small_deal(seed)));
            finish(player);
        }
        player.session().open(as_game(game_of(kTwoEndings)));
        finish(player);
    }
    const Rows print{"scores", "--json", "--data-dir", data.path().string()};
    const std::string as_stored = run(print).out;
    store::open_file(data.path())
        .writer.run_script(
            "UPDATE results SET own = NULL, assisted = 0, attempt = abs(attempt); DELETE FROM helped_boards; "
            "DELETE FROM games");
    if (GENERATE(false, true)) {
        // The window closes after one batch.
        store::Connections file = store::open_file(data.path());
        REQUIRE(classifying_old_results(fruit_drop_type())(file.writer));
    }
    CHECK(run(print).out == as_stored);

    Player player(data.path(), small_deal(50));
    let_store_finish(player);
    std::vector<int> counts;
    for (const store::Table& table : player.store().read(store::tables, store::kFruitDrop))
        counts.push_back(player.store().read(store::statistics, table).played);
    CHECK(counts == std::vector{1, 20, 2});
    CHECK(player.store().read(store::was_helped, small_deal().board_key()));
}

}  // namespace fruitdrop::test

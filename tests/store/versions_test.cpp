#include "base/files.hpp"
#include "games/fruitdrop/journey/levels.hpp"
#include "store/database_file.hpp"
#include "store/schema.hpp"
#include "support/catch.hpp"
#include "support/other_games.hpp"
#include "support/playing.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {

namespace {

/// Each fixture holds the same player's data, in the schema of its version.
void install_fixture(const TempFolder& data, int version) {
    store::Database(data / "fruitdrop.db", store::Database::Access::ReadWrite)
        .run_script(read_file(FRUITDROP_SOURCE "/tests/store/fixtures"
                                               "/version-" +
                              std::to_string(version) + ".sql"));
}

}  // namespace

TEST_CASE("A database of every version opens whole") {
    const int version = GENERATE(range(1, store::current_version() + 1));
    CAPTURE(version);
    const TempFolder data;
    install_fixture(data, version);

    Player player(data.path(), std::nullopt);
    CHECK(notices(player).empty());
    CHECK(player.settings() == Settings{.theme = "marbles",
                                        .light_background = true,
                                        .volume_percent = 70,
                                        .muted = true,
                                        .two_clicks = true,
                                        .speed_percent = 170,
                                        .reduced_motion = true,
                                        .text_percent = 115,
                                        .shows_clock = true,
                                        .full_screen = true,
                                        .window_width = 900,
                                        .window_height = 700,
                                        .coach = false,
                                        .has_played = true});

    const Attempt& attempt = player.session().attempt();
    CHECK(player.game() == read_game("rules: samegame\n3214\n1223\n4231\nmoves: b2\nredo: a2"));
    CHECK(attempt.info ==
          store::AttemptInfo{true, false, "", "2026-03-10", 4200, false, 0, std::nullopt, false, true});
    CHECK(player.session().attempts().size() == 2);

    const std::vector<store::Result> results = stored_results(player);
    REQUIRE(results.size() == 2);
    CHECK(results[0].table == store::Table{"fruitdrop", "standard", 3, 2, 2});
    CHECK(std::tuple(results[0].score, results[0].largest_group, results[0].fruit_left, results[0].cleared) ==
          std::tuple(13, 3, 1, false));
    CHECK(results[1].info ==
          store::AttemptInfo{true, true, "2026-03-09", "2026-03-09", 61000, true, 0, 18, true, true});
    CHECK(read_game(results[1].text).outcome().score == 18);
    CHECK(player.store().read(store::solved_levels) ==
          std::map<int, store::LevelStars>{{1, {3, 0}}, {7, {3, 0}}});
    CHECK(player.store().read(store::was_helped, "121/122"));
    CHECK(player.store().read(store::was_played, "121/122"));
}

TEST_CASE("The other puzzles' games of every version resume as they were") {
    const TempFolder data;
    install_fixture(data, GENERATE(range(2, store::current_version() + 1)));
    Driver driver(data.path());
    for (const char* name : {"mahjong", "slide", "lights", "sudoku", "conveyor"}) {
        const std::string stored = driver.profile().store().read(store::load_games, name, 1).at(0).text;
        turn_to(driver, name);
        CHECK(driver.session().type().file_to_save(driver.session().game(), driver.session().info()).text ==
              stored);
    }
}

TEST_CASE("What is salvaged from an earlier version's file is whole") {
    const TempFolder old_data;
    const TempFolder data;
    install_fixture(old_data, 1);
    store::Connections fresh = store::open_file(data.path());
    store::salvage(fresh.writer, old_data / "fruitdrop.db");
    CHECK(store::load_games(fresh.writer, store::kFruitDrop, 9).size() == 2);
    CHECK(store::unclassified_results(fresh.writer, store::kFruitDrop, 9).size() == 2);
}

TEST_CASE("No level that was open in the Journey of 96 levels is locked again, and its medals are kept") {
    const auto released_id = [](int place) { return place / 12 * 100 + place % 12 + 101; };
    const int solved = GENERATE(1, 9, 12, 34, 71, 96);
    CAPTURE(solved);
    const TempFolder data;
    install_fixture(data, 4);
    for (int place = 0; place < solved; ++place)
        store::Database(data / "fruitdrop.db", store::Database::Access::ReadWrite)
            .run("INSERT INTO solved_puzzles VALUES (?, 3, 0)", released_id(place));

    Driver driver(data.path());
    const Journey journey(fruit_chapters(), driver.profile().store().read(store::solved_levels));
    for (int place = 0; place < std::min(96, solved + 3); ++place) {
        CHECK(journey.is_open(find_level(fruit_chapters(), released_id(place)).value()));
        CHECK(journey.stars_of(released_id(place)).unassisted == (place < solved ? 3 : 0));
    }
    CHECK(journey.is_open({7, 15}) == (solved == 96));
    // The fixture has two jars solved as well.
    CHECK(journey.totals().stars == 3 * (solved + 2));
    CHECK(driver.settings().rewards.contains("full-marks") == (solved >= 12));
    CHECK(driver.settings().rewards.contains("journeys-end") == (solved == 96));
}

}  // namespace fruitdrop::test

#include "games/fruitdrop/generator/daily_puzzle.hpp"

#include "games/fruitdrop/formats/level_code.hpp"
#include "games/fruitdrop/search/goal_state.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/other_games.hpp"

namespace fruitdrop::test {
namespace {

void win_puzzle(Driver& driver, Date date) {
    for (const FruitGame puzzle = daily_puzzle(date); const Cell move : puzzle.level_info().solution)
        REQUIRE(driver.play(move));
}

int stored_streak(Driver& driver) {
    let_store_finish(driver.profile());
    return streak(driver.profile().store().read(store::daily_results, store::kFruitDrop),
                  driver.profile().today());
}

}  // namespace

// Players on every system and release compare their results, so a day's puzzle may never change.
TEST_CASE("The puzzle of each weekday is fixed, has its piece, and can be won", "[sweep]") {
    const auto [day, piece, hash] =
        GENERATE(table<int, Piece, std::uint32_t>({{0, Piece::Hedgehog, 0xbdb303ed},
                                                   {1, Piece::Rainbow, 0xf6ea4b68},
                                                   {2, Piece::Crate, 0x4d8b3c0e},
                                                   {3, Piece::Pod, 0xec043f44},
                                                   {4, Piece::Ledge, 0x068504fd},
                                                   {5, Piece::Ice, 0x8a175ff6},
                                                   {6, Piece::Crate, 0x8bddd36a}}));
    FruitGame puzzle = daily_puzzle(days_after(2027y / 1 / 4, day));
    CHECK(static_cast<std::uint32_t>(lasting_hash(write_level_code(puzzle))) == hash);
    CHECK(puzzle.start().count(piece) > 0);
    for (const Cell move : puzzle.level_info().solution) REQUIRE(puzzle.play(move));
    CHECK(GoalState(puzzle, puzzle.goals()).goals_met() == kMostStars);
}

TEST_CASE("The puzzle command prints a level, and refuses what is not a date") {
    const FruitGame puzzle = daily_puzzle(kToday);
    CHECK(read_game(run({"puzzle", "--date", "2026-03-10"}).out) == without_solution(puzzle));
    const std::string json = run({"puzzle", "--date", "2026-03-10", "--json"}).out;
    for (const char* key :
         {"id", "chapter", "name", "rules", "style", "start", "ice", "pods", "goals", "solution", "date"})
        CHECK(mentions(json, fmt::format("\"{}\":", key)));
    CHECK(mentions(json, write_level_code(puzzle)));
    for (const char* date : {"2026-02-30", "2026-3-10", "20260310", "0000-01-01", "-2026-03-10", "today", ""})
        CHECK(run({"puzzle", "--date", date}).status == cli::kBadUsage);
}

TEST_CASE("Winning the puzzle on its day keeps the streak, and its shared result spoils nothing", "[sweep]") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    store_result(driver, {.info = {.daily = "2026-03-09", .played_on = "2026-03-09"}});
    driver.keys({SDLK_d, SDLK_t});
    CHECK(driver.shows("Rainbow Tuesday"));
    CHECK(stored_streak(driver) == 1);
    win_puzzle(driver, kToday);
    CHECK(driver.ending().news == "Day 2 in a row");
    CHECK(stored_streak(driver) == 2);

    const std::string shared = driver.session().type().text_to_share(driver.game(), driver.session().info());
    const std::vector<std::string_view> lines = split(shared, "\n");
    REQUIRE(lines.size() == 3);
    CHECK(lines[0] == "Fruit Drop puzzle 2026-03-10 · Rainbow Tuesday ★★★");
    CHECK(replace_all(replace_all(lines[1], "🟩", ""), "🌟", "⭐⭐") == "🌈 ⭐⭐⭐ 👑");
    CHECK(lines[2] == write_level_code(daily_puzzle(kToday)));

    Driver receiver(game_of(kSpecBoard), ui::kSmallestWindow);
    drop_text(receiver, shared);
    CHECK(receiver.game().is_untouched());
    CHECK(receiver.session().info().level == driver.session().info().level);
}

TEST_CASE("An earlier day's puzzle wins its stars, and no streak") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    driver.key(SDLK_d);
    driver.click_text("Calendar of boards");
    driver.press("2026-03-09");
    win_puzzle(driver, 2026y / 3 / 9);
    CHECK(stored_streak(driver) == 0);
    driver.key(SDLK_d);
    CHECK(driver.shows("3/3"));
}

}  // namespace fruitdrop::test

#include "games/conveyor/type.hpp"
#include "games/sudoku/type.hpp"
#include "support/catch.hpp"
#include "support/playing.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {

using namespace std::chrono_literals;

TEST_CASE("Starting again resumes the game with its history, time and settings") {
    const TempFolder data;
    const std::filesystem::path folder = data.path() / "odd #%41 name, ü日本🍓";
    std::optional<FruitGame> left;
    store::AttemptInfo left_info;
    {
        Player player(folder, game_of("1122\n3344"));
        play(player, "a1 a1 c1");
        player.session().undo();
        player.session().add_time(1500ms);
        player.settings().theme = "it's \"mine\"";
        player.settings().window_width = 700;
        left = player.game();
        left_info = player.session().info();
    }
    Player player(folder, std::nullopt);
    CHECK(player.game() == left);
    CHECK(player.session().attempt().info == left_info);
    CHECK(player.settings() == Settings{.theme = "it's \"mine\"", .window_width = 700});
    CHECK_FALSE(player.session().has_earlier_game());
    CHECK(notices(player).empty());
}

TEST_CASE("Opening another game keeps the one in progress within reach, across starts") {
    const TempFolder data;
    {
        Player player(data.path(), game_of(kSpecBoard));
        play(player, "b2");
    }
    for (int start = 0; start < 15; ++start) const Player player(data.path(), game_of(kTwoEndings));
    Player player(data.path(), std::nullopt);
    CHECK(player.store().read(store::load_games, store::kFruitDrop, 99).size() <= RecentGames::kKept);
    while (player.session().has_earlier_game()) player.session().undo();
    CHECK(player.game().outcome().score == 16);
}

TEST_CASE("An attempt counts once, at its best finish") {
    const TempFolder data;
    {
        Player player(data.path(), game_of(kTwoEndings));
        play(player, "a1 b1");
        CHECK_FALSE(player.play(cell("c1")));
        player.session().undo();
        player.session().redo();
    }
    Player player(data.path(), std::nullopt);
    CHECK(player.game().moves().empty());
    REQUIRE(stored_results(player).size() == 1);
    CHECK(stored_results(player)[0].score == 13);
    CHECK_FALSE(stored_results(player)[0].info.used_undo);

    for (int i = 0; i < 3; ++i) player.session().undo();
    play(player, "b1 c1");
    for (int i = 0; i < 2; ++i) player.session().undo();
    play(player, "a1 b1");
    REQUIRE(stored_results(player).size() == 1);
    CHECK(stored_results(player)[0].score == 18);
    CHECK(stored_results(player)[0].info.used_undo);
    CHECK(player.session().best_score() == 18);
}

TEST_CASE("A board played before is marked, even from an earlier start") {
    const TempFolder data;
    const auto marked = [&](std::string_view text) {
        Player player(data.path(), read_game(text));
        play(player, "a1");
        return player.session().attempt().info.played_before;
    };
    CHECK_FALSE(marked("11\n22"));
    for (int kind = 3; kind <= 9; ++kind) {
        for (const char* top : {"11\n", "12\n"}) CHECK_FALSE(marked(top + std::to_string(kind * 11)));
    }
    CHECK(marked("11\n22"));
    CHECK(marked("55\n66\nmoves: a1"));
}

TEST_CASE("Two windows lose none of each other's results or settings") {
    const TempFolder data;
    {
        Player first(data.path(), game_of("33\n11\n22\n11"));
        play(first, "a4");
        first.store().flush();
        Player second(data.path(), std::nullopt);
        REQUIRE(second.game() == first.game());
        first.settings().muted = true;
        second.settings().two_clicks = true;
        play(first, "a1 a1");
        play(second, "a2 a1");
        play(first, "a1");
    }
    Player later(data.path(), std::nullopt);
    CHECK(stored_results(later).size() == 2);
    CHECK(later.settings() == Settings{.muted = true, .two_clicks = true});
}

TEST_CASE("Stored settings that make no sense keep their defaults") {
    CHECK(from_stored({{"speed_percent", "0"}, {"muted", "yes"}, {"window_width", "-5"}, {"unknown", "1"}}) ==
          Settings{});
}

TEST_CASE("The daily board depends on the date alone") {
    Player player(std::nullopt, std::nullopt);
    player.session().play_daily(2026y / 1 / 5);
    CHECK(player.game().dealt_by() == DealOptions{.seed = 20260105});
}

TEST_CASE("Each level of Sudoku has a daily board, and Conveyor's has the rules that are played") {
    Profile profile(std::nullopt);
    Session sudoku(profile, sudoku::type());
    for (const char* level : {"easy", "medium", "easy"}) {
        sudoku.play_daily(2026y / 1 / 5, {level});
        CHECK(sudoku.game().text() == sudoku::type().deal({level}, 20260105)->text());
        CHECK(daily_board_date(sudoku::type(), sudoku.game(), 2026y / 1 / 5) == "2026-01-05");
    }
    Session conveyor(profile, conveyor::type());
    conveyor.play_daily(2026y / 1 / 5, {"frantic", "arcade"});
    CHECK(conveyor.game().origin().variant == Variant{"gentle", "arcade"});
}

TEST_CASE("A streak counts days played on the day, and survives until today is over") {
    Date today = 2024y / 2 / 28;
    Player player(std::nullopt, std::nullopt, [&] { return today; });
    Random random(13);
    const auto finish = [&](Date date) {
        player.session().play_daily(date);
        while (!player.game().outcome().over) player.play(random_move(player.game().board(), random));
    };
    const auto days = [&] {
        player.store().flush();
        return streak(player.store().read(store::daily_results, store::kFruitDrop), today);
    };
    finish(today);
    finish(today = days_after(today, 1));
    today = 2024y / 3 / 1;
    CHECK(days() == 2);
    finish(today);
    CHECK(days() == 3);
    today = 2024y / 3 / 3;
    finish(2024y / 3 / 2);
    CHECK(days() == 0);
}

TEST_CASE("A daily board in progress is taken up again, not dealt afresh") {
    Player player(std::nullopt, std::nullopt);
    player.session().play_daily(2026y / 1 / 5);
    player.play(legal_cells(player.game().board()).front());
    player.session().deal_another();
    player.session().play_daily(2026y / 1 / 5);
    CHECK(player.game().moves().size() == 1);
}

TEST_CASE("New boards in one window do not push out the game that another is playing") {
    const TempFolder data;
    {
        Player dealing(data.path(), std::nullopt);
        dealing.store().flush();
        Player playing(data.path(), game_of(kSpecBoard));
        play(playing, "b2");
        playing.store().flush();
        playing.session().deal_another();
        playing.store().flush();
        for (int board = 0; board < 15; ++board) dealing.session().deal_another();
    }
    Player later(data.path(), std::nullopt);
    CHECK(read_game(later.store().read(store::played_games, 0, 9).at(0).text).count() == 16);
}

TEST_CASE("With the list full, the untouched board that is being left goes before a game with moves") {
    Player player(std::nullopt, game_of(kSpecBoard));
    for (std::size_t game = 1; game < RecentGames::kKept; ++game) {
        play(player, "b2");
        player.session().restart();
    }
    player.session().deal_another();
    const auto has_moves = [](const Attempt& attempt) { return attempt.game->move_count() > 0; };
    CHECK(std::ranges::count_if(player.session().attempts(), has_moves) == 9);
}

}  // namespace fruitdrop::test

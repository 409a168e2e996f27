// Which games stay in the store, and which copy of a game resumes.
#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/stored_data.hpp"

namespace fruitdrop::test {
namespace {

void make_a_move(Player& player) {
    player.play(legal_cells(player.game().board()).front());
}

int listed_games(Profile& profile) {
    let_store_finish(profile);
    return profile.store().read(store::played_game_count);
}

}  // namespace

TEST_CASE("An unfinished game stays however many are played after it, and a restarted one does not") {
    const bool restarts = GENERATE(true, false);
    const TempFolder data;
    const Date day = 2026y / 1 / 5;
    {
        Player player(data.path(), std::nullopt);
        player.session().play_daily(day);
        for (int move = 0; move < 3; ++move) make_a_move(player);
        player.session().play_level(60);
        make_a_move(player);
        player.session().deal_another();
        for (int game = 0; game < 25; ++game) {
            make_a_move(player);
            restarts ? player.session().restart() : player.session().deal_another();
        }
    }
    Player later(data.path(), std::nullopt);
    CHECK(listed_games(later) == 2 + (restarts ? 9 : 25));
    later.session().play_daily(day);
    CHECK(later.game().move_count() == 3);
    later.session().play_level(60);
    CHECK(later.game().move_count() == 1);
}

TEST_CASE("A game that is taken up again from the store leaves no twin") {
    Player player(std::nullopt, std::nullopt);
    for (int game = 0; game < 15; ++game) {
        make_a_move(player);
        player.session().deal_another();
    }
    REQUIRE(listed_games(player) == 15);
    player.session().resume(player.store().read(store::played_games, 14, 1).at(0));
    make_a_move(player);
    CHECK(player.game().move_count() == 2);
    CHECK(listed_games(player) == 15);
}

TEST_CASE("Of two windows on one game, the copy that went further resumes") {
    const TempFolder data;
    std::optional<Player> first(std::in_place, data.path(), FruitGame(DealOptions{.seed = 1}));
    make_a_move(*first);
    first->store().flush();
    std::optional<Player> second(std::in_place, data.path(), std::nullopt);
    second->store().flush();
    const bool first_plays = GENERATE(true, false);
    std::optional<Player>& playing = first_plays ? first : second;
    std::optional<Player>& idle = first_plays ? second : first;
    for (int move = 0; move < 4; ++move) make_a_move(*playing);
    idle->session().add_time(2s);
    playing.reset();
    idle.reset();

    Player later(data.path(), std::nullopt);
    CHECK(later.game().move_count() == 5);
    CHECK(listed_games(later) == 1);
}

TEST_CASE("A finishing move that the database never got is made again at the next start, and only once") {
    const TempFolder data;
    {
        Player player(data.path(), game_of(kTwoEndings));
        play(player, "b1");
    }
    MovesInFlight(data.path()).note(fruit_drop_type(), read_game("121\n122\nmoves: b1 c1"));
    {
        Player player(data.path(), std::nullopt);
        REQUIRE(stored_results(player).size() == 1);
        CHECK_FALSE(stored_results(player)[0].info.assisted);
        player.session().return_to_earlier_game();
        player.session().undo();
    }
    CHECK(Player(data.path(), std::nullopt).game().move_count() == 1);
}

TEST_CASE("A saved game that cannot be read is set aside, and reported once") {
    const TempFolder data;
    finish_one_game(data);
    open_directly(data).run("UPDATE games SET text = 'nonsense'");
    for (const bool is_first_start : {true, false}) {
        Player player(data.path(), std::nullopt);
        CHECK(mentions(notices(player), "could not be read") == is_first_start);
    }
    CHECK(open_directly(data).list(&store::Row::flag, "SELECT 1 FROM games WHERE text = 'nonsense'").size() ==
          1);
}

TEST_CASE("Open deletes a game after a question, whether it is on show or not") {
    Driver driver(game_of(kSpecBoard));
    play(driver, "b2");
    driver.open(game_of(kTwoEndings));
    play(driver, "a1");
    driver.key(SDLK_o, KMOD_LCTRL);
    for (const int left : {1, 0}) {
        driver.draw();
        driver.key(SDLK_DELETE);
        CHECK(listed_games(driver.profile()) == left + 1);
        driver.key(SDLK_DELETE);
        CHECK(listed_games(driver.profile()) == left);
    }
    CHECK(driver.session().attempts().size() == 1);
    CHECK(driver.game().is_untouched());
}

}  // namespace fruitdrop::test

#include "engine/seeds.hpp"
#include "games/fruitdrop/fruit_drop_filing.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace fruitdrop::test {
namespace {

Session in_progress() {
    Session session({Attempt{game_of("1122\n3344")}});
    session.play(cell("a1"));
    session.play(cell("a1"));
    return session;
}

}  // namespace

TEST_CASE("Undo brings back the game that New or Restart left, and Redo returns") {
    Session session = in_progress();
    const Game left = session.game();
    if (GENERATE(true, false)) {
        session.deal_another();
    } else {
        session.restart();
    }
    const Game started = session.game();
    REQUIRE(started.moves().empty());

    session.undo();
    CHECK(session.game() == left);
    CHECK_FALSE(session.attempt().how.used_undo);
    session.redo();
    CHECK(session.game() == started);
}

TEST_CASE("A held key stays within the game") {
    Session session = in_progress();
    session.restart();
    session.play(cell("c1"));
    const auto id = session.attempt().id;
    for (int i = 0; i < 5; ++i) session.undo(Reach::ThisGame);
    CHECK(session.attempt().id == id);

    session.undo();
    session.redo(Reach::ThisGame);
    CHECK(session.attempt().id != id);
}

TEST_CASE("Pressing New many times does not lose the game in progress") {
    Session session = in_progress();
    const Game left = session.game();
    for (int i = 0; i < 30; ++i) session.deal_another();
    for (std::size_t i = 1; i < Session::kGamesKept; ++i) session.undo();
    CHECK(session.game() == left);
}

TEST_CASE("A move in the earlier game leaves nothing to redo") {
    Session session = in_progress();
    session.deal_another();
    session.undo();
    session.play(cell("c1"));
    CHECK_FALSE(session.can_redo());
}

TEST_CASE("Another board is of the same sort, from a 30-bit seed") {
    const DealOptions first{all_rules()[2], all_styles()[3], {9, 7}, 4, Method::Random, 1};
    DealOptions next = options_like(Game(first));
    CHECK(next.seed < (1U << 30U));
    next.seed = first.seed;
    CHECK(next == first);
    CHECK(can_deal(options_like(game_of("19\n19"))));
    CHECK(can_deal(options_like(game_of("11\n11"))));
}

}  // namespace fruitdrop::test

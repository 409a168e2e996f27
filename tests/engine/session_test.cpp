#include "support/catch.hpp"
#include "support/playing.hpp"

namespace fruitdrop::test {
namespace {

struct InProgress : Player {
    InProgress() : Player(std::nullopt, game_of("1122\n3344")) { test::play(*this, "a1 a1"); }
};

DealOptions options_like(const FruitGame& game) {
    return dynamic_cast<const FruitGame&>(*fruit_drop_type().deal_like(game, fresh_seed()))
        .dealt_by()
        .value();
}

}  // namespace

TEST_CASE("Undo brings back the game that New or Restart left, and Redo returns") {
    InProgress player;
    Session& session = player.session();
    const FruitGame left = player.game();
    if (GENERATE(true, false)) {
        session.deal_another();
    } else {
        session.restart();
    }
    const FruitGame started = player.game();
    REQUIRE(started.moves().empty());

    session.undo();
    CHECK(player.game() == left);
    CHECK_FALSE(session.attempt().info.used_undo);
    session.redo();
    CHECK(player.game() == started);
}

TEST_CASE("A held key stays within the game") {
    InProgress player;
    Session& session = player.session();
    session.restart();
    session.play("c1");
    const auto id = session.attempt().id;
    for (int i = 0; i < 5; ++i) session.undo(Reach::ThisGame);
    CHECK(session.attempt().id == id);

    session.undo();
    session.redo(Reach::ThisGame);
    CHECK(session.attempt().id != id);
}

TEST_CASE("Pressing New many times does not lose the game in progress") {
    InProgress player;
    Session& session = player.session();
    const FruitGame left = player.game();
    for (int i = 0; i < 30; ++i) session.deal_another();
    for (std::size_t i = 1; i < RecentGames::kKept; ++i) session.undo();
    CHECK(player.game() == left);
}

TEST_CASE("A move in the earlier game leaves nothing to redo") {
    InProgress player;
    Session& session = player.session();
    session.deal_another();
    session.undo();
    session.play("c1");
    CHECK_FALSE(session.can_redo());
}

TEST_CASE("Another board is of the same sort, from a 30-bit seed") {
    const DealOptions first{all_rules()[2], all_styles()[3], {9, 7}, 4, Method::Random, 1};
    DealOptions next = options_like(FruitGame(first));
    CHECK(next.seed < (1U << 30U));
    next.seed = first.seed;
    CHECK(next == first);
    CHECK(can_deal(options_like(game_of("19\n19"))));
    CHECK(can_deal(options_like(game_of("11\n11"))));
}

}  // namespace fruitdrop::test

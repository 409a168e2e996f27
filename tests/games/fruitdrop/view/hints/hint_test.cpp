#include "games/fruitdrop/view/hints/hint.hpp"

#include "games/fruitdrop/rules/groups.hpp"
#include "support/catch.hpp"
#include "support/playing.hpp"

namespace fruitdrop::test {
namespace {

Hint hint_for(Coach& coach, const FruitGame& game) {
    coach.follow(game, {});
    while (!coach.has_hint()) std::this_thread::yield();
    return take_hint(coach, game, {}, KindNames::Fruit);
}

}  // namespace

TEST_CASE("Once par is known, hints from the first move reach it, and keep one kind or say that it changed") {
    int plans = 0;
    for (const std::uint64_t seed : {9U, 10U, 11U}) {
        FruitGame game(DealOptions{.size = {6, 6}, .kinds = 3, .seed = seed});
        Coach coach([] {});
        for (coach.follow(game, {}); !coach.par(); coach.poll_results()) std::this_thread::yield();
        while (!game.is_over()) {
            const std::optional<Kind> earlier = coach.kept_kind();
            const Hint hint = hint_for(coach, game);
            if (hint.plan) {
                ++plans;
                CHECK(hint.plan->picture.amount == coach.kept_kind());
                CHECK(hint.plan->words.starts_with("New plan") == (earlier && earlier != coach.kept_kind()));
            }
            REQUIRE(game.play(hint.payoff.moves.front()));
        }
        CHECK(game.count() >= coach.par());
        CHECK(coach.kept_kind() == game.largest_group().kind);
    }
    CHECK(plans > 3);
}

TEST_CASE("A hint says so when the player's own move has changed the kind to keep") {
    FruitGame game = game_of("1111\n5566\n1111\n2222\n1111\n3344\n2222");
    Coach coach([] {});
    CHECK(hint_for(coach, game).plan.value().words == "Plan: keep the cherries for a group of 12");
    play_moves(game, "a7 a3");
    CHECK(hint_for(coach, game).plan.value().words == "New plan: keeping the bananas now scores more");
}

}  // namespace fruitdrop::test

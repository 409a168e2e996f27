#include <algorithm>

#include "support/catch.hpp"
#include "support/games.hpp"

namespace fruitdrop::test {

TEST_CASE("The generator gives SplitMix64's published values") {
    Random random(1234567);
    CHECK(random.next() == 6457827717110365317U);
    CHECK(random.next() == 3203168211198807973U);
}

// Players' seeds and share codes depend on these. They may never change.
TEST_CASE("Fixed seeds give fixed boards and columns") {
    CHECK(write_grid(deal({.size = {6, 3}, .seed = 1}).board) == Rows{"313511", "342245", "135242"});
    CHECK(write_grid(deal({.size = {6, 3}, .kinds = 9, .method = Method::Random, .seed = ~std::uint64_t{0}})
                         .board) == Rows{"555551", "237582", "975172"});
    CHECK(next_column({.seed = 1, .kinds = 5}, 8) == std::vector<Kind>{1, 2, 2, 4, 2, 2, 5});
    CHECK(next_column({.seed = 1, .kinds = 5, .left = 1}, 8) == std::vector<Kind>{1, 1, 1, 5, 2, 5, 1});
}

TEST_CASE("Every deal is full, has a move, and knows its origin") {
    Random random(5);
    for (int round = 0; round < 300; ++round) {
        const DealOptions options = random_options(random);
        const FruitGame game(options);
        REQUIRE(game.board().fruit_count() == options.size.width * options.size.height);
        REQUIRE(has_move(game.board()));
        REQUIRE(FruitPosition(deal(game.dealt_by().value_or(DealOptions{}))) == game.start());
    }
    CHECK_FALSE(game_of(kSpecBoard).dealt_by());
}

TEST_CASE("A balanced deal's counts differ by at most one") {
    for (int kinds = kFewestDealtKinds; kinds <= kMostKinds; ++kinds) {
        const KindCounts counts = deal({.size = {7, 11}, .kinds = kinds}).board.counts();
        const auto [fewest, most] = std::minmax_element(counts.begin() + 1, counts.begin() + 1 + kinds);
        CHECK(*most - *fewest <= 1);
    }
}

TEST_CASE("Options that allow no first move, or pass a limit, are refused") {
    CHECK_THROWS_AS(deal({.size = {2, 2}, .kinds = 4}), std::invalid_argument);
    CHECK_FALSE(can_deal({.kinds = 1}));
    CHECK_FALSE(can_deal({.kinds = 10}));
    CHECK_FALSE(can_deal({.size = {65, 2}}));
    CHECK(has_move(deal({.size = {2, 2}, .kinds = 3}).board));
    CHECK(has_move(deal({.size = {2, 2}, .kinds = 9, .method = Method::Random}).board));
}

}  // namespace fruitdrop::test

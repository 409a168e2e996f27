#include <set>

#include "engine/game_type_of.hpp"
#include "games/mahjong/layout_file.hpp"
#include "games/mahjong/layouts.hpp"
#include "games/mahjong/solver.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace fruitdrop::test {
namespace {

using mahjong::Pair;
using mahjong::Prospect;
using MahjongGame = GameOf<mahjong::Rules>;

bool is_won_by(const mahjong::Position& start, const std::vector<Pair>& pairs) {
    MahjongGame game({}, start);
    return std::ranges::all_of(pairs, [&](const Pair& pair) { return game.play(pair); }) && game.is_over();
}

bool can_be_won(const mahjong::Position& position) {
    return position.left.none() ||
           std::ranges::any_of(mahjong::available_pairs(position), [&](const Pair& pair) {
               return can_be_won(mahjong::Rules::after(position, pair).value());
           });
}

std::string layout_refusal(const std::string& rows) {
    return refusal(
        [&] { mahjong::deal_on(mahjong::read_layout("kmahjongg-layout-v1.1\n" + rows), "full", 0); });
}

}  // namespace

TEST_CASE("A traditional deal has four of each face and one of each flower and season, and can be won") {
    const auto seed = GENERATE(range<std::uint64_t>(0, 8));
    const mahjong::Deal deal = mahjong::deal_on(mahjong::layout_named("turtle"), "classic", seed);
    for (int face = mahjong::kFirstClassic; face <= mahjong::kFaces; ++face)
        REQUIRE(std::ranges::count(deal.start.faces, face) == (face < mahjong::kFirstFlower ? 4 : 1));
    CHECK(is_won_by(deal.start, deal.solution));
    CHECK(is_won_by(deal.start, mahjong::solve(deal.start).pairs));

    const mahjong::Position shuffled = mahjong::shuffle(deal.start).position;
    CHECK(shuffled.faces != deal.start.faces);
    CHECK(std::ranges::is_permutation(shuffled.faces, deal.start.faces));
    CHECK(mahjong::solve(shuffled).prospect == Prospect::Winnable);
}

TEST_CASE("Any flower matches any flower, and no season") {
    const mahjong::Position start = mahjong::Rules::read_start("0,0,0=71 0,4,0=74 0,8,0=75 0,12,0=78");
    CHECK(mahjong::available_pairs(start) == std::vector<Pair>{{0, 1}, {2, 3}});
    CHECK_FALSE(mahjong::Rules::after(start, Pair{1, 2}));
    CHECK(mentions(refusal([] { mahjong::Rules::read_start("0,0,0=74 0,4,0=75"); }), "cannot be solved"));
}

TEST_CASE("A tile is free with nothing over it and one side open") {
    // A row of three with a tile half over the first; and a tile held by two that are half a row off.
    const mahjong::Layout layout(
        {{0, 0, 0}, {2, 0, 0}, {4, 0, 0}, {0, 1, 2}, {10, 4, 0}, {8, 3, 0}, {12, 5, 0}, {10, 6, 0}});
    CHECK(layout.free_tiles(layout.all()) == std::vector<mahjong::Tile>{2, 3, 5, 6, 7});
}

TEST_CASE("The Turtle has its five layers, and the Basket is small") {
    const mahjong::Layout turtle = mahjong::layout_named("turtle");
    for (int z = 0; const int count : {87, 36, 16, 4, 1})
        CHECK(std::ranges::count(turtle.places(), z++, &mahjong::Place::z) == count);
    CHECK(turtle.free_tiles(turtle.all()).size() == 35);
    const mahjong::Layout basket = mahjong::layout_named("basket");
    CHECK(std::ranges::all_of(basket.places(),
                              [](auto place) { return place.x <= 28 && place.y <= 16 && place.z < 3; }));
}

TEST_CASE("Every Mahjong deal has a whole set of 144, and is won by its solution") {
    const std::string name = GENERATE(from_range(mahjong::layout_names()));
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        const bool easy = seed % 2 == 0;
        const mahjong::Deal deal =
            mahjong::deal_on(mahjong::layout_named(name), easy ? "easy" : "full", seed);
        for (int face = 1; face <= (easy ? 12 : 36); ++face)
            CHECK(std::ranges::count(deal.start.faces, face) == (easy ? 12 : 4));
        CHECK(is_won_by(deal.start, deal.solution));
    }
}

TEST_CASE("The Mahjong search agrees with brute force") {
    Random random(3);
    std::set<Prospect> seen;
    for (int round = 0; round < 150; ++round) {
        mahjong::Position position = mahjong::Rules::read_start(
            "0,0,0=1 2,0,0=1 4,0,0=1 6,0,0=1 8,0,0=2 1,0,1=2 3,0,1=2 5,0,1=2 2,0,2=3 0,4,0=3 0,4,1=3 "
            "0,4,2=3");
        random.shuffle(position.faces);
        const mahjong::Way way = mahjong::solve(position);
        CHECK(way.prospect == (can_be_won(position) ? Prospect::Winnable : Prospect::Unwinnable));
        CHECK(is_won_by(position, way.pairs) == (way.prospect == Prospect::Winnable));
        seen.insert(way.prospect);
    }
    CHECK(seen.size() == 2);
}

TEST_CASE("A stuck game shuffles into one that can be won, unless its shape allows none") {
    MahjongGame game({}, mahjong::Rules::read_start("0,0,0=1 2,0,0=2 4,0,0=1 6,0,0=2"));
    REQUIRE(game.status() == Status::Stuck);
    REQUIRE(game.play(std::nullopt));
    CHECK(can_be_won(game.position()));
    CHECK_FALSE(game.play(std::nullopt));
    CHECK(read_game_of<mahjong::Rules>(game.text()) == game);

    MahjongGame tower({}, mahjong::Rules::read_start("0,0,0=1 0,0,1=1"));
    CHECK(mahjong::shuffle(tower.position()).prospect == Prospect::Unwinnable);
    CHECK_FALSE(tower.play(std::nullopt));
}

TEST_CASE("A layout file goes by its 1s, in either version") {
    std::string old = "kmahjongg-layout-v1.0\r\n# Level 0\r\n.1212" + std::string(27, '.') + "\r\n.3443" +
                      std::string(27, '.') + "\r\n";
    for (int row = 2; row < 80; ++row) old += std::string(32, '.') + "\r\n";
    const std::vector<mahjong::Place> places{{1, 0, 0}, {3, 0, 0}};
    CHECK(mahjong::read_layout(old).places() == places);
    CHECK(mahjong::read_layout("kmahjongg-layout-v1.1\nw5\nh2\nd1\n.1212\n.4343\n").places() == places);
}

TEST_CASE("A bad layout is refused with its line and cause") {
    CHECK(layout_refusal("w6\nh2\nd1\n121212\n434343") ==
          "tiles go in pairs, and this layout has an odd count: 3");
    CHECK(layout_refusal("w4\nh2\nd1\n1212\n434") == "line 6: this row has 3 cells, and should have 4");
    CHECK(layout_refusal("w4\nh2\nd1\n112.\n443.") == "line 5: the tile in column 2 overlaps another");
    CHECK(layout_refusal("w4\nh2\nd1\n12.1\n43.4") == "line 5: the tile in column 4 hangs over the edge");
    CHECK(layout_refusal("w4\nh2\nd2\n1212\n4343") == "line 6: the file ends after 2 of its 4 rows");
    CHECK(layout_refusal("w2\nh2\nd2\n12\n43\n12\n43") ==
          "no way was found to take this layout apart in pairs");
    CHECK(mentions(layout_refusal("w999"), "line 2: must be a number from 1 to 128"));
    CHECK(mentions(refusal([] { mahjong::read_layout("hello"); }), "line 1: the first line must be"));
}

}  // namespace fruitdrop::test

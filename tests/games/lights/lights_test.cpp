#include "games/lights/lights.hpp"

#include "engine/game_type_of.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace fruitdrop::test {

using LightsGame = GameOf<lights::Rules>;

TEST_CASE("A press flips a light and its edge neighbours, and no more") {
    const lights::Position dark = lights::read_grid("000\n000\n000");
    CHECK(lights::Rules::write_start(lights::Rules::after(dark, cell("b2")).value()) == "010/111/010");
    CHECK(lights::Rules::write_start(lights::Rules::after(dark, cell("c1")).value()) == "000/001/011");
    CHECK_FALSE(lights::Rules::after(dark, cell("d1")));
}

TEST_CASE("The fewest presses from all on are the known ones") {
    const auto [side, fewest] = GENERATE(table<std::size_t, std::size_t>(
        {{3, 5}, {4, 4}, {5, 15}, {6, 28}, {7, 33}, {8, 40}, {9, 25}, {10, 44}}));
    std::string grid;
    for (std::size_t row = 0; row < side; ++row) grid += std::string(side, '1') + "\n";
    LightsGame game({}, lights::read_grid(grid));
    const Group presses = lights::solve(game.start()).value();
    CHECK(presses.size() == fewest);
    for (const Cell press : presses) game.play(press);
    CHECK(game.status() == Status::Won);
}

TEST_CASE("One 4x4 grid of lights in sixteen can be solved, in at most seven presses") {
    int solvable = 0;
    std::size_t longest = 0;
    for (unsigned bits = 0; bits < 1U << 16U; ++bits) {
        lights::Position position{{4, 4}};
        for (unsigned row = 0; row < 4; ++row) position.rows.at(row) = bits >> 4 * row & 15U;
        const auto presses = lights::solve(position);
        solvable += presses ? 1 : 0;
        longest = std::max(longest, presses.value_or(Group()).size());
    }
    CHECK(solvable == 4096);
    CHECK(longest == 7);
}

TEST_CASE("Every deal of lights can be solved, is not yet, and is harder at a higher level") {
    const std::string size = GENERATE(from_range(lights::Rules::options().front().values));
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        std::size_t easier = 0;
        for (const char* level : {"easy", "medium", "hard"}) {
            const std::size_t par = lights::solve(lights::Rules::deal({size, level}, seed)).value().size();
            CHECK(par > std::exchange(easier, par));
        }
    }
}

TEST_CASE("A grid of lights reads as people type it, or is refused with its line") {
    CHECK(lights::read_grid("\uFEFF# mine\r\n1 0 .\r\n\r\n0,1,1 \r\n") == lights::read_grid("100\n011"));
    CHECK(refusal([] { lights::read_grid("101\n10"); }) == "line 2: ragged rows: this one is 2 wide, not 3");
    CHECK(mentions(refusal([] { lights::read_grid("101\n1x1"); }), "line 2: a light is 1, 0 or a dot"));
    CHECK(mentions(refusal([] { lights::read_grid("TRUE,FALSE\n1,0\n0,0"); }), "line 1: a light is 1, 0"));
    CHECK(mentions(refusal([] { lights::read_grid("10\n01\n\n11\n00"); }), "line 4: another board"));
    CHECK(mentions(refusal([] { lights::read_grid("1,,\n,1,\n,,1\n,,\n1,,\n1,,\n1,,"); }),
                   "line 5: another board"));
    CHECK(refusal([] { lights::read_grid(std::string(17, '1')); }) == "line 1: a side must be from 1 to 16");
    CHECK(refusal([] { read_game_of<lights::Rules>("1000\n0000\n0000\n0000"); }) ==
          "this board cannot be solved");
}

TEST_CASE("Where the edges wrap, a corner has four neighbours, and the solver agrees with brute force") {
    using lights::Rules;
    const lights::Position dark = lights::with_wrapped_edges({{4, 3}});
    CHECK(Rules::write_start(Rules::after(dark, {0, 0}).value()) == "wrap 1000/1000/1101");

    const Size size = GENERATE(Size{3, 3}, Size{4, 3}, Size{3, 4});
    std::map<std::string, std::pair<lights::Position, int>> fewest;
    for (unsigned set = 0; set < 1U << (size.width * size.height); ++set) {
        lights::Position lit = lights::with_wrapped_edges({size});
        for (int index = 0; index < size.width * size.height; ++index) {
            if ((set >> index & 1U) != 0)
                lit = Rules::after(lit, {index % size.width, index / size.width}).value();
        }
        int& least = fewest.try_emplace(Rules::write_start(lit), lit, lit.presses).first->second.second;
        least = std::min(least, lit.presses);
    }
    for (const auto& [text, known] : fewest)
        REQUIRE(std::ssize(lights::solve(known.first).value()) == known.second);
}

TEST_CASE("Every wrapped deal is won by its solution and reads back, and a plain one keeps its name") {
    using lights::Rules;
    for (const std::string& size : Rules::options().front().values) {
        GameOf<Rules> game = deal_game_of<Rules>({size, "hard", "wrap"}, 5);
        const std::vector<Cell> presses = lights::solve(game.start()).value();
        for (const Cell press : presses) game.play(press);
        CHECK(game.status() == Status::Won);
        CHECK(read_game_of<Rules>(game.text()) == game);
    }
    CHECK(deal_game_of<Rules>({"5x5", "easy", "plain"}, 5).table().rules == "5x5 easy");
    CHECK(mentions(refusal([] { Rules::read_start("wrap 11/11"); }), "from 3 to 10"));
}

}  // namespace fruitdrop::test

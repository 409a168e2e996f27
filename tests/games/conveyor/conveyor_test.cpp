#include "games/conveyor/conveyor.hpp"

#include "engine/game_type_of.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace fruitdrop::test {
namespace {

using conveyor::Act;
using ConveyorGame = GameOf<conveyor::Rules>;

/// Each lane from the bottom up.
Board bin_of(const Rows& lanes) {
    Board bin({5, 5});
    for (int x = 0; const std::string& lane : lanes) {
        for (int y = 0; const char kind : lane) bin.set({x, y++}, static_cast<Kind>(kind - '0'));
        ++x;
    }
    return bin;
}

conveyor::Position after(const conveyor::Position& position, conveyor::Input input) {
    return conveyor::Rules::after(position, input).value();
}

}  // namespace

TEST_CASE("Lines score by their direction and length, and more when they go together") {
    const auto [lanes, points] = GENERATE(table<Rows, int>({{{"112", "2"}, 0},
                                                            {{"111"}, 50},
                                                            {{"1", "1", "1"}, 1000},
                                                            {{"", "1", "1", "1", "1"}, 2000},
                                                            {{"1", "21", "321"}, 5000},
                                                            {{"321", "21", "1"}, 5000},
                                                            {{"111", "1", "1"}, 2100}}));
    CHECK(conveyor::points_for(conveyor::rows_in(bin_of(lanes)), 1) == points);
}

TEST_CASE("What falls after a line can make a chain, which doubles") {
    conveyor::Position position{.wave = 5, .stack = {1, 2}, .bin = bin_of({"2", "2", "11"})};
    position = after(after(after(position, {0, 2, Act::Drop}), {0, 2, Act::Drop}), {60, 2});
    CHECK(position.points == 50 + 2 * 1000);
    CHECK(position.bin.fruit_count() == 0);
}

TEST_CASE("The paddle catches up to five, drops its bottom fruit, and turns it to the top") {
    const conveyor::Position arriving{.belt = {{2, 3, 9999}}, .stack = {1, 2}};
    const conveyor::Position caught = after(arriving, {1, 2});
    CHECK(caught.stack == std::vector<Kind>{1, 2, 3});
    CHECK(after(caught, {0, 2, Act::Turn}).stack == std::vector<Kind>{2, 3, 1});
    CHECK(after(caught, {0, 0, Act::Drop}).bin == bin_of({"1"}));

    conveyor::Position full = arriving;
    full.stack = {1, 2, 1, 2, 1};
    CHECK(after(full, {1, 2}).bin == bin_of({"", "", "3"}));
}

TEST_CASE("Fruit that falls on a full lane ends the game, but the paddle will not drop there") {
    const conveyor::Position start{.belt = {{0, 3, 9999}}, .stack = {1}, .bin = bin_of({"12121"})};
    CHECK(after(start, {0, 0, Act::Drop}).stack.size() == 1);
    CHECK(conveyor::Rules::status(after(start, {1, 2})) == Status::Lost);
}

TEST_CASE("Each wave is faster than the last") {
    for (int number = 1; number < 15; ++number) {
        CHECK(conveyor::wave_of(number + 1).ride < conveyor::wave_of(number).ride);
        CHECK(conveyor::wave_of(number + 1).interval < conveyor::wave_of(number).interval);
    }
}

TEST_CASE("A slow player who gives each fruit a lane wins the first wave, and the log replays") {
    ConveyorGame game =
        deal_game_of<conveyor::Rules>({}, GENERATE(range(std::uint64_t{0}, std::uint64_t{20})));
    while (game.position().wave == 1 && !game.is_over()) {
        const conveyor::Position& now = game.position();
        const int next_lane = now.belt.empty() ? now.paddle : now.belt.front().lane;
        // Half a second for each thing that they do.
        game.play(now.stack.empty() ? conveyor::Input{30, next_lane}
                                    : conveyor::Input{30, now.stack.front(), Act::Drop});
    }
    CHECK(game.position().wave == 2);
    CHECK(game.position().bin.fruit_count() == 0);
    CHECK(read_game_of<conveyor::Rules>(game.text()) == game);
}

}  // namespace fruitdrop::test

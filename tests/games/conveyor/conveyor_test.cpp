#include "games/conveyor/conveyor.hpp"

#include "engine/game_type_of.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "tools/conveyor_player.hpp"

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
    ConveyorGame game = deal_game_of<conveyor::Rules>({"gentle", "relaxed"},
                                                      GENERATE(range(std::uint64_t{0}, std::uint64_t{20})));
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

TEST_CASE("A wild fruit completes a line of any kind, and each line counts once") {
    const auto lengths = [](const Rows& lanes) {
        std::vector<std::size_t> found;
        for (const conveyor::Row& row : conveyor::rows_in(bin_of(lanes))) found.push_back(row.cells.size());
        return found;
    };
    using Lengths = std::vector<std::size_t>;
    CHECK(lengths({"1", "9", "1"}) == Lengths{3});
    CHECK(lengths({"1", "9", "2"}).empty());
    CHECK(lengths({"1", "1", "9", "2", "2"}) == Lengths{3, 3});
    CHECK(lengths({"1", "9", "9", "2"}) == Lengths{3, 3});
    CHECK(lengths({"9", "9", "9"}) == Lengths{3});
    CHECK(lengths({"1", "9", "9", "9"}) == Lengths{4});
    CHECK(lengths({"9", "9", "9", "1"}) == Lengths{4});
}

TEST_CASE("Under the arcade rules the top fruit is dropped or thrown, and a thrown one comes back") {
    conveyor::Position start = conveyor::Rules::read_start("1 4 arcade");
    start.stack = {1, 2, 3};
    CHECK(after(start, {0, 0, Act::Drop}).bin.at({0, 0}) == 3);
    conveyor::Position thrown = after(start, {0, 4, Act::Turn});
    CHECK(thrown.stack == std::vector<Kind>{1, 2});
    CHECK(after(thrown, {start.this_wave().ride / 2 + 1, 4, Act::Wait}).stack == start.stack);
}

TEST_CASE("Three misses or a full bin end an arcade game, and a wave takes a miss back") {
    conveyor::Position position = conveyor::Rules::read_start("1 4 arcade");
    position.stack = {1, 2, 1, 2, 1};
    int missed = 0;
    while (!position.is_lost()) missed += conveyor::tick(position).missed ? 1 : 0;
    CHECK(missed == 3);
    CHECK(position.bin.fruit_count() == 0);

    position.misses = 2;
    position.achieved = position.this_wave().target;
    CHECK(after(position, {300, 0, Act::Wait}).misses == 1);

    position.achieved = 0;
    position.bin = bin_of({"12121", "34343", "21212", "43434", "1212"});
    CHECK_FALSE(position.is_lost());
    CHECK(after(position, {0, 4, Act::Drop}).is_lost());
}

TEST_CASE("Hurrying the belt pays for a catch alone, and only under the arcade rules") {
    const auto first_arrival = [](const char* start, bool catches) {
        conveyor::Position position = after(conveyor::Rules::read_start(start), {30, 0, Act::Hurry});
        position.paddle = (position.belt.at(0).lane + (catches ? 0 : 1)) % conveyor::kLanes;
        int ticks = 1;
        for (conveyor::Tick tick; !(tick = conveyor::tick(position)).caught && !tick.missed;) ++ticks;
        return std::pair(ticks, position.points);
    };
    CHECK(first_arrival("1 4 arcade", true) == std::pair(75, 75));
    CHECK(first_arrival("1 4 arcade", false) == std::pair(75, 0));
    CHECK(first_arrival("1 4", true) == std::pair(300, 0));
}

TEST_CASE("A newcomer's first arcade game lasts two or three minutes") {
    std::vector<int> seconds;
    for (std::uint64_t seed = 0; seed < 41; ++seed) {
        conveyor::ModelPlayer player(conveyor::kNewcomer, conveyor::Rules::deal({"gentle", "arcade"}, seed));
        player.play_to_the_end();
        seconds.push_back(player.seconds());
    }
    std::ranges::sort(seconds);
    CHECK(seconds[20] >= 120);
    CHECK(seconds[20] <= 180);
}

}  // namespace fruitdrop::test

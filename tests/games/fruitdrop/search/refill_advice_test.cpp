#include <map>
#include <set>

#include "games/fruitdrop/search/refill_advice.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace fruitdrop::test {
namespace {

Cell advice_with(const Board& board, const Style& style, std::uint64_t seed) {
    return refill_advice({all_rules().front(), style}, Position{board, {seed, 3}}, {.nodes = 600})
        .moves.at(0);
}

}  // namespace

TEST_CASE("In a refill style the advice depends on the next column, and on no later one") {
    const Style style = all_styles()[GENERATE(2U, 3U)];
    // The first board is searched to the end, and the second is not.
    const Board board =
        game_of(GENERATE("3213\n1223\n1321", "2313213231\n1223312132\n1321323213\n1232131321")).board();
    std::map<std::vector<Kind>, Cell> by_column;
    std::set<Cell> all;
    int repeats = 0;
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        const Cell advice = advice_with(board, style, seed);
        const auto [earlier, is_new] = by_column.emplace(next_column({seed, 3}, board.height()), advice);
        CHECK(earlier->second == advice);
        repeats += is_new ? 0 : 1;
        all.insert(advice);
    }
    CHECK(repeats > 0);
    if (board.width() == 4) CHECK(all.size() > 1);
}

TEST_CASE("In a refill style the advice serves a goal that the board can meet") {
    FruitGame game = game_of("3333\n2222\n3333\n1145", "fruitdrop", "continuous");
    const Goal goal = read_goal("harvest 1 in 1");
    game.play(refill_advice({game, std::span(&goal, 1)}, {.nodes = 1000}));
    CHECK(game.progress_to(goal).is_met());
}

}  // namespace fruitdrop::test

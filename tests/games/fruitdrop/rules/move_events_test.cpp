#include "support/catch.hpp"
#include "support/games.hpp"

namespace fruitdrop::test {
namespace {

/// The board after the events, as a view would arrive at it. Fruit that comes in from outside is taken from
/// `after`.
Board board_after(Board board, const MoveEvents& events, const Board& after) {
    const auto shift = [&](const std::vector<Shift>& shifts) {
        const Board before = board;
        for (const auto& [from, to] : shifts) {
            if (board.contains(from)) board.set(from, kEmpty);
        }
        for (const auto& [from, to] : shifts)
            board.set(to, board.contains(from) ? before.at(from) : after.at(to));
    };
    for (const MoveEvent& event : events) {
        if (const auto* fell = std::get_if<Fell>(&event)) shift(fell->shifts);
        if (const auto* slid = std::get_if<Slid>(&event)) shift(slid->shifts);
        if (const auto* popped = std::get_if<Popped>(&event)) {
            for (const Cell cell : popped->cells) board.set(cell, kEmpty);
        }
    }
    return board;
}

}  // namespace

TEST_CASE("The events of a move, taken in order, lead from the board before it to the board after it") {
    Random random(12);
    int moves = 0;
    for (int round = 0; round < 40; ++round) {
        const FruitGame game = played_out(FruitGame(random_options(random)), random);
        for (std::size_t move = 0; move < game.move_count(); ++move, ++moves) {
            const Board& after = game.position_after(move + 1).board;
            REQUIRE(board_after(game.position_after(move).board, game.report(move), after) == after);
        }
    }
    CHECK(moves > 100);
}

}  // namespace fruitdrop::test

#include "support/catch.hpp"
#include "support/pieces.hpp"

namespace fruitdrop::test {
namespace {

/// Follows the events as a view would. Fruit that comes in from outside the board is taken from `after`.
FruitPosition position_after(FruitPosition position, const MoveEvents& events, const FruitPosition& after) {
    const auto shift = [&](const std::vector<Shift>& shifts) {
        const FruitPosition before = position;
        for (const auto& [from, to] : shifts) {
            if (position.board.contains(from)) position.put({from});
        }
        for (const auto& [from, to] : shifts) {
            const Thing thing = position.board.contains(from) ? before.at(from) : after.at(to);
            position.put({to, thing.kind, thing.piece});
        }
    };
    const auto& struck = std::get<Struck>(events.front());
    for (const Cell cell : struck.taken()) position.put({cell});
    for (const Thing& thing : struck.broken) position.put({thing.cell, thing.kind});
    if (struck.new_pod) position.put({*struck.new_pod, kEmpty, Piece::Pod});
    position.points += struck.points;
    position.supply = after.supply;
    for (const MoveEvent& event : events) {
        if (const auto* fell = std::get_if<Fell>(&event)) shift(fell->shifts);
        if (const auto* slid = std::get_if<Slid>(&event)) shift(slid->shifts);
        if (const auto* left = std::get_if<WalkedOff>(&event)) {
            for (const Thing& walker : left->walkers) position.put({walker.cell});
        }
    }
    return position;
}

}  // namespace

TEST_CASE("The events of a move, taken in order, lead from the position before it to the one after it") {
    Random random(12);
    int moves = 0;
    for (int round = 0; round < 120; ++round) {
        const FruitGame game = played_at_random(
            round % 3 == 0 ? FruitGame(random_options(random)) : random_piece_game(random, {6, 6}), random);
        for (std::size_t move = 0; move < game.move_count(); ++move, ++moves) {
            const FruitPosition& after = game.position_after(move + 1);
            REQUIRE(position_after(game.position_after(move), game.report(move), after) == after);
        }
    }
    CHECK(moves > 500);
}

}  // namespace fruitdrop::test

#include "support/catch.hpp"
#include "support/games.hpp"

namespace fruitdrop::test {
namespace {

constexpr int kGames = 150;

template <typename Check>
void for_each_random_move(std::uint64_t seed, Check check) {
    Random random(seed);
    for (int round = 0; round < kGames; ++round) {
        FruitGame game(random_options(random));
        while (!legal_cells(game.board()).empty()) {
            const Position before = game.position();
            game.play(random_move(game.board(), random));
            Position after = before;
            const MoveReport move = apply(after, game.rules(), game.style(), game.moves().back()).value();
            check(before, move, game);
        }
    }
}

}  // namespace

TEST_CASE("Fruit is conserved") {
    for_each_random_move(1, [](const Position& before, const MoveReport& move, const FruitGame& game) {
        KindCounts expected = before.board.counts();
        expected.at(move.kind) -= static_cast<int>(move.removed.size());
        for (Supply supply = before.supply; supply.left > game.position().supply.left; --supply.left) {
            for (const Kind kind : next_column(supply, before.board.height())) ++expected.at(kind);
        }
        expected[kEmpty] = game.board().counts()[kEmpty];
        REQUIRE(game.board().counts() == expected);
    });
}

TEST_CASE("Boards end at rest, and the move check agrees with brute force") {
    for_each_random_move(2,
                         [](const Position& /*before*/, const MoveReport& /*move*/, const FruitGame& game) {
                             REQUIRE_FALSE(find_unrest(game.board(), game.rules(), game.style()));
                             REQUIRE(has_move(game.board()) == !legal_cells(game.board()).empty());
                         });
}

TEST_CASE("A move's report accounts for every change to the board") {
    for_each_random_move(3, [](const Position& before, const MoveReport& move, const FruitGame& game) {
        Board rebuilt = before.board;
        for (const Cell removed : move.removed) rebuilt.set(removed, kEmpty);
        for (const Shift& shift : move.shifts) {
            if (rebuilt.contains(shift.from)) rebuilt.set(shift.from, kEmpty);
        }
        for (const auto& [from, to] : move.shifts) {
            rebuilt.set(to, rebuilt.contains(from) ? before.board.at(from) : game.board().at(to));
        }
        REQUIRE(rebuilt == game.board());
    });
}

TEST_CASE("Undo restores the position, and redo the move") {
    for_each_random_move(4, [](const Position& before, const MoveReport& /*move*/, FruitGame& game) {
        const Position after = game.position();
        game.seek(game.move_count() - 1);
        REQUIRE(game.position() == FruitPosition(before));
        game.seek(game.move_count() + 1);
        REQUIRE(game.position() == FruitPosition(after));
    });
}

TEST_CASE("A new move drops the redo tail") {
    FruitGame game = game_of("1122\n3344");
    play_moves(game, "a1 c1");
    game.seek(0);
    REQUIRE(game.undone_moves().size() == 2);
    game.play(cell("d2"));
    CHECK(game.undone_count() == 0);
    CHECK(cell_names(game.moves()) == Rows{"d2"});
}

}  // namespace fruitdrop::test

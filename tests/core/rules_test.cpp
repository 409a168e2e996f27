#include "support/catch.hpp"
#include "support/games.hpp"

namespace fruitdrop::test {
namespace {

FruitGame after(FruitGame game, std::string_view moves) {
    play_moves(game, moves);
    return game;
}

}  // namespace

TEST_CASE("The move b2 gives the documented boards") {
    const FruitGame usual = after(game_of(kSpecBoard), "b2");
    CHECK(write_grid(usual.board()) == Rows{".3.4", ".113", ".431"});
    CHECK(usual.outcome().score == 16);

    const FruitGame samegame = after(game_of(kSpecBoard, "samegame"), "b2");
    CHECK(write_grid(samegame.board()) == Rows{"3.4.", "113.", "431."});
    CHECK(samegame.outcome().score == 4);

    const FruitGame shifter = after(game_of(kSpecBoard, "fruitdrop", "shifter"), "b2");
    CHECK(write_grid(shifter.board()) == Rows{"..34", ".113", ".431"});
}

TEST_CASE("Each rule set scores and deals as documented") {
    struct Expected {
        const char* name;
        int six_cleared;
        Side side;
        Size size;
        int kinds;
    };
    const Expected expected = GENERATE(values<Expected>({{"fruitdrop", 36, Side::Right, {12, 12}, 5},
                                                         {"jawbreaker", 30, Side::Right, {11, 12}, 5},
                                                         {"samegame", 1016, Side::Left, {15, 15}, 5},
                                                         {"ksame", 1016, Side::Left, {15, 10}, 3},
                                                         {"tatham", 16, Side::Left, {15, 10}, 3},
                                                         {"tatham1", 25, Side::Left, {15, 10}, 3},
                                                         {"clickomania", 6, Side::Left, {10, 16}, 5}}));
    CAPTURE(expected.name);
    const FruitGame game = after(game_of("111\n111", expected.name), "a1");
    CHECK(game.outcome().score == expected.six_cleared);
    CHECK(game.rules().closing_side == expected.side);
    CHECK(game.rules().usual_size == expected.size);
    CHECK(game.rules().usual_kinds == expected.kinds);
}

TEST_CASE("A lone fruit, an empty cell and a cell off the board are refused") {
    FruitGame game = game_of(".12\n311");
    const FruitGame before = game;
    for (const Cell refused : {cell("a1"), cell("a2"), cell("d1"), Cell{-1, 0}})
        CHECK_FALSE(game.play(refused));
    CHECK(game == before);
}

TEST_CASE("Fruit that touches only at a corner is no group") {
    CHECK_FALSE(has_move(game_of("12\n21").board()));
}

TEST_CASE("The bonus is for a cleared board only, and undo takes it back") {
    CHECK(after(game_of("11\n12", "ksame"), "a1").outcome() ==
          Outcome{.points = 1, .score = 1, .left = 1, .over = true});

    FruitGame game = after(game_of("11\n22", "ksame"), "a1 a1");
    CHECK(game.outcome().score == 1000);
    game.seek(game.move_count() - 1);
    CHECK(game.outcome().score == 0);
}

TEST_CASE("The samegame penalty counts each kind left, once the game is over") {
    const FruitGame game = game_of("12144\n21255\n12131", "samegame");
    CHECK(game.outcome().penalty == 0);
    // Six of kind 1, four of kind 2 and one of kind 3 are left.
    CHECK(after(game, "d3 d2").outcome().score == -(16 + 4 + 1));
}

TEST_CASE("A refill style brings in the column that was shown") {
    FruitGame game = game_of("seed: 9\n123\n124", "fruitdrop", "continuous");
    const std::vector<Kind> shown = next_column(game.position().supply, 2);
    game.play(cell("b1"));
    CHECK(std::vector{game.board().at({0, 0}), game.board().at({0, 1})} == shown);
    CHECK(game.board().at(cell("b1")) == 1);
    CHECK(game.position().supply.left == 99);
}

TEST_CASE("A refill board is cleared only when its hundred columns are gone") {
    FruitGame game = game_of("11\n11", "ksame", "continuous");
    while (game.play(cell("a1"))) CHECK(game.outcome().cleared == (game.moves().size() == 51));
    CHECK(game.outcome().score == 51 * 4 + 1000);
}

TEST_CASE("The flood fill takes the largest board whole") {
    Board board({kLongestSide, kLongestSide});
    for (int i = 0; i < kLongestSide * kLongestSide; ++i) board.set({i / kLongestSide, i % kLongestSide}, 7);
    CHECK(find_group(board, {30, 30}).size() == 4096);
}

TEST_CASE("A board refuses sizes, cells and kinds past the limits") {
    CHECK_THROWS_AS(Board({1, 5}), std::invalid_argument);
    CHECK_THROWS_AS(Board({5, 65}), std::invalid_argument);
    CHECK_THROWS_AS(Board({2, 2}).set({2, 0}, 1), std::out_of_range);
    CHECK_THROWS_AS(Board({2, 2}).set({0, 0}, 10), std::out_of_range);
}

}  // namespace fruitdrop::test

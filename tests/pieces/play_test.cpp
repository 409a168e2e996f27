#include "base/join.hpp"
#include "support/catch.hpp"
#include "support/pieces.hpp"

namespace fruitdrop::test {

TEST_CASE("Each piece follows its rule") {
    const auto [what, start, moves, board, iced, score] =
        GENERATE(table<std::string, std::string, std::string, std::string, std::string, int>({
            {"three pieces in one move", "1&3/1%*/322", "b1", ".1./.1./.33", "", 9},
            {"a hedgehog leaves, and so does the one on it", "3./&./&2/11", "a1", "../../../32", "", 4},
            {"a rainbow links two parts", "1*1/232", "a2", ".../232", "", 9},
            {"a rainbow makes a pair with a lone fruit", "*2/13", "a1", ".2/.3", "", 4},
            {"a crate breaks only beside the group", "%2%/112", "a1", "..%/.22", "", 4},
            {"a burst sets off another pod", "1231/2!!2/3123", "b2", "..../..../....", "", 100},
            {"a burst spares hedgehogs and ledges", "&1/_!/23", "b2", "&./_./..", "", 9},
            {"a burst of one fruit scores nothing", "../!1", "a1", "../..", "", 0},
            {"a large group leaves a pod in its lowest cell", "pods: 3/112/213", "a2", "..2/2!3", "", 9},
            {"a smaller group leaves none", "pods: 4/112/213", "a2", "..2/.23", "", 9},
            {"a ledge holds things up, and keeps its column", "23./4_./511", "b1", "23./4_./5..", "", 4},
            {"columns close as far as a ledge", "21../31_.", "b1", ".2../.3_.", "", 4},
            {"ice thaws beside a group, and its fruit stays", "ice: a1 a3/12/43/13", "b1", "1./4./12", "a3",
             4},
            {"iced fruit is in no group, and falls", "ice: a3 a4/1./1./12/12", "a1", "../../12/12", "a2", 4},
        }));
    CAPTURE(what);
    FruitGame game = read_game(replace_all(start, "/", "\n"));
    play_moves(game, moves);
    CHECK(join(write_grid(game.position()), "/") == board);
    CHECK(join(cell_names(game.position().cells_with(Piece::Ice)), " ") == iced);
    CHECK(game.count() == score);
}

TEST_CASE("Only fruit counts as left, and a pod is a move on a board that is clear") {
    FruitGame game = read_game("ice: b1\n&%*\n_21");
    CHECK(game.outcome().left == 3);
    CHECK_FALSE(game.play(cell("c2")));
    CHECK_FALSE(game.play(cell("b1")));

    game = read_game("pods: 2\n..\n11\nmoves: a1");
    CHECK((game.outcome().cleared && !game.is_over()));
    play_moves(game, "b1");
    CHECK(game.status() == Status::Won);
}

TEST_CASE("A bad board of pieces is refused by name") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"11\n&1", "line 2: not at rest: the hedgehog at a1 is in the bottom row"},
        {"%1\n.1", "line 1: not at rest: the crate at a2 is floating"},
        {"1_\n.1", "line 1: not at rest: the fruit at a2 is floating"},
        {"*..\n1._", "line 2: not at rest: a gap right of a1"},
        {"ice: a2\n*1\n11", "line 1: the ice at a2 is not on an ordinary fruit"},
        {"ice: a2\n.1\n11", "line 1: the ice at a2 is not on an ordinary fruit"},
        {"ice: c1\n11\n11", "line 1: the ice is at 'c1', which is not a cell"},
        {"pods: many\n11\n11", "line 1: 'pods' needs a number"},
        {"style: shifter\n%1\n11", "line 2: pieces need the standard style, not shifter"},
        {"style: continuous\npods: 5\n11\n11", "line 3: pieces need the standard style"},
        {"%1\n11\nmoves: a2", "line 3: move 1, 'a2', is illegal: the crate there is no move"},
        {"goal: smash 3\n%1\n11", "line 1: a goal may end with"},
    }));
    CHECK(refusal([input = text] { read_game(input); }).substr(0, message.size()) == message);
}

TEST_CASE("A game with pieces reads back the same, and is at rest after every move") {
    Random random(8);
    for (int round = 0; round < 150; ++round) {
        const FruitGame game =
            played_at_random(random_piece_game(random, {random.between(2, 7), random.between(2, 7)}), random);
        CAPTURE(game.text());
        const FruitGame read = read_game(game.text());
        REQUIRE((read.start() == game.start() && read.position() == game.position()));
        for (std::size_t move = 0; move <= game.move_count(); ++move) {
            FruitPosition settled = game.position_after(move);
            settle(settled, game.rules().closing_side, nullptr);
            REQUIRE(settled == game.position_after(move));
        }
    }
}

TEST_CASE("Ice and earned pods make a board another board") {
    const std::string plain = read_game("11\n22").board_key();
    CHECK(plain == "11/22");
    CHECK(read_game("ice: a1\n11\n22").board_key() != plain);
    CHECK(read_game("pods: 2\n11\n22").board_key() != plain);
}

}  // namespace fruitdrop::test

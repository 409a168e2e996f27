#include "solver/mirror.hpp"

#include "support/catch.hpp"
#include "support/games.hpp"

namespace fruitdrop::test {

TEST_CASE("The solver's mirror image of a board leaves the empty columns where they are") {
    CHECK(solver::mirror_image(game_of(".1..\n.123").board()) == game_of("...1\n.321").board());
}

TEST_CASE(
    "A game on the solver's mirror image of a board is as good on the board, whichever way columns close") {
    Random random(3);
    for (const Rules& rules : all_rules()) {
        const Style style = all_styles().front();
        Position position = deal({rules, style, {9, 4}, 3, Method::Random, random.next()});
        Position image{solver::mirror_image(position.board)};
        std::vector<Cell> moves;
        while (has_move(image.board))
            apply(image, rules, style, moves.emplace_back(random_move(image.board, random)));
        // Only a column that closes can put the two boards out of step.
        REQUIRE((image.board.at({0, 0}) == kEmpty || image.board.at({8, 0}) == kEmpty));

        for (const Cell move : solver::unmirrored(moves, position.board, rules, style))
            apply(position, rules, style, move);
        CHECK(position.points == image.points);
        CHECK(position.board == solver::mirror_image(image.board));
    }
}

}  // namespace fruitdrop::test

// Random games with pieces.
#pragma once

#include "games/fruitdrop/rules/groups.hpp"
#include "pieces/settle.hpp"
#include "support/games.hpp"

namespace fruitdrop::test {

/// Makes a board at rest with three kinds, on which about a quarter of the cells have a piece, under any rule
/// set.
inline FruitGame random_piece_game(Random& random, Size size) {
    const Rules rules = all_rules().begin()[random.between(0, static_cast<int>(all_rules().size()) - 1)];
    FruitPosition start({Board(size), {.kinds = 3}});
    for (int x = 0; x < size.width; ++x) {
        for (int y = 0; y < size.height; ++y) {
            const Piece piece = random.between(0, 3) == 0
                                    ? static_cast<Piece>(random.between(1, kPieceRules.size()))
                                    : Piece::None;
            start.put({{x, y},
                       rule_of(piece).symbol == 0 ? static_cast<Kind>(random.between(1, 3)) : kEmpty,
                       piece});
        }
    }
    if (random.between(0, 2) == 0) start.group_for_pod = random.between(3, 5);
    settle(start, rules.closing_side, nullptr);
    return {rules, all_styles().front(), start};
}

inline FruitGame played_at_random(FruitGame game, Random& random) {
    while (!game.is_over()) {
        const std::vector<Group> moves = moves_of(game.position());
        game.play(moves.begin()[random.between(0, static_cast<int>(moves.size()) - 1)].front());
    }
    return game;
}

}  // namespace fruitdrop::test

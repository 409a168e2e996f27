#include "games/fruitdrop/view/piece_help.hpp"

#include "games/fruitdrop/formats/game_source.hpp"
#include "games/fruitdrop/view/board/fruit_board.hpp"

namespace fruitdrop {
namespace {

struct PieceLesson {
    Piece piece;
    const char* board;
    const char* words;
};

constexpr std::array kPieceLessons{
    PieceLesson{Piece::Ice, "ice: b2 c1\n324\n112",
                translatable("Iced fruit is in no group. It thaws when a group pops beside it.")},
    PieceLesson{Piece::Ledge, "23.\n4_.\n112",
                translatable("A ledge never moves. Things rest on it, and its column stays in place.")},
    PieceLesson{Piece::Pod, "132\n4!3\n251",
                translatable("Choose a seed pod, and it bursts over the cells around it.")},
    PieceLesson{Piece::Crate, "%32\n11%", translatable("A crate breaks when a group pops beside it.")},
    PieceLesson{Piece::Rainbow, "1*1\n232", translatable("A rainbow fruit joins any group that touches it.")},
    PieceLesson{Piece::Hedgehog, ".&.\n213\n413",
                translatable("A hedgehog walks home when it reaches the bottom row.")},
};

}  // namespace

void add_piece_help(Help& help, AppContext& context, const FruitGame& game) {
    auto step = help.steps.rbegin();
    for (const auto& [piece, board, words] : kPieceLessons) {
        const bool is_there =
            game.start().count(piece) > 0 || (piece == Piece::Pod && game.start().group_for_pod > 0);
        if (is_there && step != help.steps.rend())
            *step++ = {picture_of(context, read_game(board)), tr(words)};
    }
}

}  // namespace fruitdrop

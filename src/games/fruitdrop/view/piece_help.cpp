#include "games/fruitdrop/view/piece_help.hpp"

#include "games/fruitdrop/formats/game_source.hpp"
#include "games/fruitdrop/view/board/fruit_board.hpp"
#include "games/fruitdrop/view/board/thing_words.hpp"

namespace fruitdrop {
namespace {

struct PieceLesson {
    Piece piece;
    const char* board;
};

constexpr std::array kPieceLessons{
    PieceLesson{Piece::Ice, "ice: b2 c1\n324\n112"}, PieceLesson{Piece::Ledge, "23.\n4_.\n112"},
    PieceLesson{Piece::Pod, "132\n4!3\n251"},        PieceLesson{Piece::Crate, "%32\n11%"},
    PieceLesson{Piece::Rainbow, "1*1\n232"},         PieceLesson{Piece::Hedgehog, ".&.\n213\n413"},
};

}  // namespace

void add_piece_help(Help& help, AppContext& context, const FruitGame& game) {
    auto step = help.steps.rbegin();
    for (const auto& [piece, board] : kPieceLessons) {
        const bool is_there =
            game.start().count(piece) > 0 || (piece == Piece::Pod && game.start().group_for_pod > 0);
        if (is_there && step != help.steps.rend())
            *step++ = {picture_of(context, read_game(board)), rule_in_words(piece)};
    }
}

}  // namespace fruitdrop

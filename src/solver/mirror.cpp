#include "solver/mirror.hpp"

namespace fruitdrop::solver {
namespace {

/// Returns the sum of the first and last columns that have fruit. A column's image is that, less the column.
int sum_of_ends(const Board& board) {
    int first = 0;
    int last = board.width() - 1;
    while (first < last && board.at({first, 0}) == kEmpty) ++first;
    while (last > first && board.at({last, 0}) == kEmpty) --last;
    return first + last;
}

}  // namespace

Board mirror_image(const Board& board) {
    const int ends = sum_of_ends(board);
    Board image(board.size());
    for (int x = 0; x < board.width(); ++x) {
        for (int y = 0; y < board.height() && board.at({x, y}) != kEmpty; ++y)
            image.set({ends - x, y}, board.at({x, y}));
    }
    return image;
}

std::vector<Cell> unmirrored(std::span<const Cell> moves, const Board& board, const Rules& rules,
                             const Style& style) {
    Position position{board};
    std::vector<Cell> game;
    for (const Cell move : moves)
        apply(position, rules, style, game.emplace_back(Cell{sum_of_ends(position.board) - move.x, move.y}));
    return game;
}

}  // namespace fruitdrop::solver

#include "fruitdrop/core/board.hpp"

#include <algorithm>
#include <stdexcept>

namespace fruitdrop {

Board::Board(Size size) : size_(size) {
    if (!is_allowed(size)) throw std::invalid_argument("a board's sides must be from 2 to 64");
    cells_.resize(index({size.width, 0}), kEmpty);
}

void Board::set(Cell cell, Kind kind) {
    if (!contains(cell)) throw std::out_of_range("the cell is off the board");
    if (kind > kMostKinds) throw std::out_of_range("a kind must be at most 9");
    cells_[index(cell)] = kind;
}

KindCounts Board::counts() const {
    KindCounts counts{};
    for (const Kind kind : cells_) ++counts.at(kind);
    return counts;
}

int Board::fruit_count() const {
    return static_cast<int>(std::ssize(cells_) - std::ranges::count(cells_, kEmpty));
}

int Board::highest_kind() const {
    return std::ranges::max(cells_);
}

Group find_group(const Board& board, Cell start) {
    const Kind kind = board.at(start);
    if (kind == kEmpty) return {};

    Group group;
    Board unvisited = board;
    unvisited.set(start, kEmpty);
    std::vector<Cell> stack{start};
    while (!stack.empty()) {
        const auto [x, y] = group.emplace_back(stack.back());
        stack.pop_back();
        for (const Cell neighbour : {Cell{x - 1, y}, Cell{x + 1, y}, Cell{x, y - 1}, Cell{x, y + 1}}) {
            if (unvisited.at(neighbour) != kind) continue;
            unvisited.set(neighbour, kEmpty);
            stack.push_back(neighbour);
        }
    }
    return group;
}

bool has_move(const Board& board) {
    for (int x = 0; x < board.width(); ++x) {
        for (int y = 0; y < board.height(); ++y) {
            const Kind kind = board.at({x, y});
            if (kind != kEmpty && (kind == board.at({x + 1, y}) || kind == board.at({x, y + 1}))) return true;
        }
    }
    return false;
}

}  // namespace fruitdrop

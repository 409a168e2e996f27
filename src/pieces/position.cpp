#include "pieces/position.hpp"

#include <algorithm>

namespace fruitdrop {

void FruitPosition::put(const Thing& thing) {
    const Piece earlier = at(thing.cell).piece;
    board.set(thing.cell, thing.kind);
    if (earlier == thing.piece) return;
    pieces_.resize(index({board.width(), 0}));
    pieces_[index(thing.cell)] = thing.piece;
    piece_count_ += (earlier == Piece::None ? 1 : 0) - (thing.piece == Piece::None ? 1 : 0);
    if (piece_count_ == 0) pieces_.clear();
}

Group FruitPosition::cells_with(Piece piece) const {
    Group cells;
    for (int index = 0; const Piece held : pieces_) {
        if (held == piece) cells.push_back({index / board.height(), index % board.height()});
        ++index;
    }
    return cells;
}

int FruitPosition::count(Piece piece) const {
    return static_cast<int>(std::ranges::count(pieces_, piece));
}

int FruitPosition::fruit_left() const {
    return board.fruit_count() + static_cast<int>(std::ranges::count_if(
                                     pieces_, [](Piece piece) { return rule_of(piece).is_wild; }));
}

bool FruitPosition::can_mix_kinds() const {
    return group_for_pod > 0 || std::ranges::any_of(pieces_, [](Piece piece) {
               return rule_of(piece).is_wild || rule_of(piece).bursts;
           });
}

}  // namespace fruitdrop

#include "games/fruitdrop/view/board/thing_words.hpp"

#include "games/fruitdrop/view/board/fruit_board.hpp"

namespace fruitdrop {

std::string thing_in_words(const Thing& thing, const Theme& theme) {
    switch (thing.piece) {
        case Piece::Hedgehog: return tr("a hedgehog");
        case Piece::Rainbow: return tr("a rainbow fruit");
        case Piece::Crate: return tr("a crate");
        case Piece::Pod: return tr("a seed pod");
        case Piece::Ledge: return tr("a ledge");
        case Piece::Ice: return tr("{}, in ice", kind_in_words(thing.kind, theme));
        case Piece::None: break;
    }
    return thing.is_empty() ? tr("empty") : kind_in_words(thing.kind, theme);
}

std::string rule_in_words(Piece piece) {
    switch (piece) {
        case Piece::Ice: return tr("Iced fruit is in no group. It thaws when a group pops beside it.");
        case Piece::Ledge:
            return tr("A ledge never moves. Things rest on it, and its column stays in place.");
        case Piece::Pod: return tr("Choose a seed pod, and it bursts over the cells around it.");
        case Piece::Crate: return tr("A crate breaks when a group pops beside it.");
        case Piece::Rainbow: return tr("A rainbow fruit joins any group that touches it.");
        case Piece::Hedgehog: return tr("A hedgehog walks home when it reaches the bottom row.");
        case Piece::None: break;
    }
    return "";
}

}  // namespace fruitdrop

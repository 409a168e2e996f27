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

std::string move_in_words(const MoveEvents& events, const Theme& theme) {
    const auto& struck = std::get<Struck>(events.front());
    std::string words = struck.kind == kEmpty
                            ? tr("The pod burst: {} fruit, {} points.", struck.fruit.size(), struck.points)
                            : tr("Popped {} × {}: {} points.", struck.fruit.size(),
                                 kind_in_words(struck.kind, theme), struck.points);
    const auto broken = [&](Piece piece) {
        return static_cast<int>(std::ranges::count(struck.broken, piece, &Thing::piece));
    };
    int home = 0;
    for (const MoveEvent& event : events) {
        if (const auto* left = std::get_if<WalkedOff>(&event)) home += static_cast<int>(left->walkers.size());
    }
    if (const int crates = broken(Piece::Crate); crates > 0)
        words += " " + tr_count("{} crate broke.", "{} crates broke.", crates);
    if (const int ice = broken(Piece::Ice); ice > 0)
        words += " " + tr_count("{} fruit thawed.", "{} fruits thawed.", ice);
    if (home > 0) words += " " + tr_count("{} hedgehog got home.", "{} hedgehogs got home.", home);
    if (struck.new_pod) words += " " + tr("That earns a seed pod.");
    return std::holds_alternative<Slid>(events.back()) ? words + " " + tr("The columns closed up.") : words;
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

#include "games/fruitdrop/explain/piece_reasons.hpp"

#include <algorithm>

namespace fruitdrop {

std::vector<Reason> piece_reasons(const FruitPosition& before, const Struck& struck,
                                  const TrackedPlay& after) {
    std::vector<Reason> reasons;
    const auto add_if_any = [&](Reason::Type type, Piece piece, auto is_meant) {
        Group named = before.cells_with(piece);
        std::erase_if(named, std::not_fn(is_meant));
        if (!named.empty()) reasons.push_back({type, struck.kind, static_cast<int>(named.size()), named});
    };
    const auto is_gone = [&](Cell cell) { return !after.place_of(cell); };
    const auto is_broken = [&](Cell cell) {
        return std::ranges::count(struck.broken, cell, &Thing::cell) > 0;
    };
    const auto is_lower = [&](Cell cell) { return after.place_of(cell).value_or(cell).y < cell.y; };
    const bool is_burst = !struck.pods.empty();
    const int size = struck.removal().size;

    add_if_any(Reason::Type::BringsHome, Piece::Hedgehog, is_gone);
    add_if_any(Reason::Type::Smashes, Piece::Crate, is_broken);
    add_if_any(Reason::Type::Thaws, Piece::Ice, is_broken);
    if (struck.new_pod) reasons.push_back({Reason::Type::EarnsPod, struck.kind, size});
    if (!is_burst && std::ranges::count(struck.fruit, Piece::Rainbow, &Thing::piece) > 0)
        reasons.push_back({Reason::Type::UsesRainbow, struck.kind, size});
    add_if_any(Reason::Type::LowersHedgehog, Piece::Hedgehog, is_lower);
    if (!is_burst) return reasons;
    reasons.push_back({Reason::Type::Bursts, kEmpty, size});
    // A pod alone does not show how far it reaches, so every reason for it names what it takes.
    for (Reason& reason : reasons) std::ranges::copy(struck.taken(), std::back_inserter(reason.named));
    return reasons;
}

}  // namespace fruitdrop

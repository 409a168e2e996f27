#include "games/fruitdrop/explain/payoff_words.hpp"

#include <cstdlib>

#include "base/translate.hpp"

namespace fruitdrop {
namespace {

std::string what_to_take(const Payoff& payoff, const FruitPosition& position, KindNames names) {
    const Kind kind = position.board.at(payoff.moves.front());
    const Group& group = payoff.taken.front();
    if (kind == kEmpty) return tr("Burst this seed pod.");
    if (std::ranges::any_of(group, [&](Cell cell) { return position.board.at(cell) != kind; }))
        return tr("Take this rainbow group.");
    if (payoff.moves.size() > 1) return tr("First take these {} {}.", group.size(), kind_name(kind, names));
    return tr("Take these {} {}.", group.size(), kind_name(kind, names));
}

std::string what_is_removed(const Payoff& payoff, KindNames names) {
    if (payoff.kind == kEmpty)
        return payoff.after == 0 ? tr("The board will be cleared.") : tr("Less fruit will be left over.");
    const std::string kind = kind_name(payoff.kind, names);
    return payoff.after == 0 ? tr("No {} will remain.", kind) : tr("All the {} must go.", kind);
}

std::string what_joins(const Payoff& payoff, const FruitPosition& position, KindNames names) {
    const std::string kind = kind_name(payoff.kind, names);
    const auto is_wild = [&](Shift arrival) { return position.board.at(arrival.from) == kEmpty; };
    if (std::ranges::any_of(payoff.arrivals, is_wild)) return tr("Rainbow and {} will join.", kind);
    if (payoff.kind == position.board.at(payoff.moves.front())) return tr("Other {} will join up.", kind);
    if (!payoff.is_near()) return tr("The {} join up later.", kind);
    return payoff.after == 2 ? tr("Two lone {} pair up.", kind) : tr("The {} will join up.", kind);
}

std::string what_is_scored(const Payoff& payoff) {
    const int points = payoff.after - payoff.before;
    if (payoff.merit == Payoff::Merit::MeetsGoal) return tr("That meets the goal.");
    if (payoff.merit == Payoff::Merit::LargestToCome)
        return tr_count("No bigger group follows: {} point.", "No bigger group follows: {} points.", points);
    return tr_count("That scores {} point.", "That scores {} points.", points);
}

std::string what_comes(const Payoff& payoff, const FruitPosition& position, KindNames names) {
    using Type = Payoff::Type;
    const int change = std::abs(payoff.after - payoff.before);
    switch (payoff.type) {
        case Type::BringsHome:
            return tr_count("{} hedgehog will get home.", "{} hedgehogs will get home.", change);
        case Type::Smashes: return tr_count("{} crate will break.", "{} crates will break.", change);
        case Type::Thaws:
            return tr_count("{} frozen fruit will thaw.", "{} frozen fruits will thaw.", change);
        case Type::Scores: return what_is_scored(payoff);
        case Type::Removes: return what_is_removed(payoff, names);
        case Type::Lowers:
            return payoff.kind != kEmpty ? tr("The goal's fruit will drop lower.")
                                         : tr("A hedgehog will drop nearer home.");
        case Type::Pods: return payoff.new_pod ? tr("That earns a seed pod.") : tr("That clears the way.");
        case Type::Joins: return what_joins(payoff, position, names);
        case Type::LetsColumnIn: break;
    }
    return tr("That lets a new column in.");
}

std::string what_is_counted(const Payoff& payoff) {
    using Type = Payoff::Type;
    switch (payoff.type) {
        case Type::Scores: return tr("your score");
        case Type::Lowers: return tr("rows above the floor");
        case Type::Joins: return tr("in one group");
        case Type::LetsColumnIn: return tr("columns to come");
        default: return tr("on the board");
    }
}

}  // namespace

std::string sentence_of(const Payoff& payoff, const FruitPosition& position, KindNames names) {
    return what_to_take(payoff, position, names) + "\n" + what_comes(payoff, position, names);
}

std::string caption_of(const Payoff& payoff) {
    const std::string counted = what_is_counted(payoff);
    return payoff.moves.size() == 1 ? counted : counted + "\n" + tr("after {} moves", payoff.moves.size());
}

}  // namespace fruitdrop

#include "games/fruitdrop/explain/reason_words.hpp"

#include <array>

#include "base/translate.hpp"

namespace fruitdrop {

namespace {

std::string next_step_text(const Idea& idea, KindNames names) {
    if (idea.gathered == idea.kind) return tr("One move now brings some together.");
    return idea.gathered != kEmpty ? tr("First make some {} meet.", kind_name(idea.gathered, names))
                                   : tr("First take some {}.", kind_name(idea.taken, names));
}

}  // namespace

std::string kind_name(Kind kind, KindNames names) {
    constexpr std::array kFruitNames{
        translatable("cherries"),    translatable("bananas"),      translatable("grapes"),
        translatable("oranges"),     translatable("strawberries"), translatable("pears"),
        translatable("watermelons"), translatable("blueberries"),  translatable("pineapples")};
    if (kind == kEmpty) return tr("fruits");
    return names == KindNames::Fruit ? tr(kFruitNames.at(kind - 1U)) : tr("pieces");
}

std::string sentence_of(const Reason& reason, KindNames names) {
    using Type = Reason::Type;
    const std::string kind = kind_name(reason.kind, names);
    const int size = reason.size;
    const int other_size = reason.other_size;
    switch (reason.type) {
        case Type::Clears: return tr("Takes the last {} {}, and clears the board.", size, kind);
        case Type::Harvests: return tr("Takes {} {} as one group, for {} points.", size, kind, reason.points);
        case Type::Lowers:
            return tr_count("Lowers {} fruit that has to reach the floor.",
                            "Lowers {} fruits that have to reach the floor.", size);
        case Type::TakesBetween:
            return tr("Takes the fruit between clusters of {} and {} {}, which join.", size, other_size,
                      kind);
        case Type::ClosesColumn:
            if (size == 1) return tr("Closes a column, so that two lone {} meet.", kind);
            if (other_size == 1) return tr("Closes a column, so that a lone fruit meets {} {}.", size, kind);
            return tr("Closes a column, so that {} and {} {} meet.", size, other_size, kind);
        case Type::Joins: return tr("Joins two clusters of {} and {} {}.", size, other_size, kind);
        case Type::JoinsSeveral:
            return tr("Brings {} clusters together, as one of {} {}.", reason.clusters, size, kind);
        case Type::GivesPartner:
            return size == 1 ? tr("Makes a pair of two lone {}.", kind)
                             : tr("Adds a lone fruit to a cluster of {} {}.", size, kind);
        case Type::TakesLast:
            return tr("Takes the last {} {} together, so that none is stranded.", size, kind);
        case Type::Rescues:
            return tr("Takes these {} first: the next move would leave {} of them alone.", kind, size);
        case Type::BringsNearer: return tr("Brings clusters of {} and {} {} nearer.", size, other_size, kind);
        case Type::LetsColumnIn:
            return tr("Takes {} {} to empty a column, which lets in the next.", size, kind);
        case Type::PartsNothing: return tr("Takes {} {} and parts no cluster.", size, kind);
        case Type::SpendsKept:
            return tr("It spends {} {}, which the better line keeps for a group of {}.", size, kind,
                      other_size);
        case Type::Strands: return tr("It leaves one fruit of its kind, which can never go.");
        case Type::Parts: return tr("It parts a cluster of {} {}.", size, kind);
        case Type::BringsHome: return tr_count("Brings {} hedgehog home.", "Brings {} hedgehogs home.", size);
        case Type::Smashes: return tr_count("Breaks {} crate.", "Breaks {} crates.", size);
        case Type::Thaws: return tr_count("Thaws {} fruit.", "Thaws {} fruits.", size);
        case Type::EarnsPod: return tr("A group of {} is large enough to leave a seed pod.", size);
        case Type::UsesRainbow: return tr("The rainbow completes a group of {}.", size);
        case Type::LowersHedgehog:
            return tr_count("Brings {} hedgehog nearer to the ground.",
                            "Brings {} hedgehogs nearer to the ground.", size);
        case Type::Bursts:
            return tr_count("The pod bursts, and takes {} fruit.", "The pod bursts, and takes {} fruits.",
                            size);
        case Type::Takes: break;
    }
    return tr("Takes {} {}, which leaves {} on the board.", size, kind, reason.left);
}

std::string sentence_of(const Idea& idea, KindNames names) {
    using Type = Idea::Type;
    const std::string kind = kind_name(idea.kind, names);
    const std::size_t fruit = idea.lit.size();
    const std::string ringed = idea.in_the_way.empty() ? "" : " " + tr("The ringed fruit is in the way.");
    switch (idea.type) {
        case Type::Keep:
            return tr("Keep these {} {}.", fruit, kind) + ringed + " " + next_step_text(idea, names);
        case Type::Ripe: return tr("These {} have grown enough. Look for the large group.", kind);
        case Type::Gather:
            return tr("These {} {} all have to go, and lie in {} clusters.", fruit, kind, idea.count) +
                   ringed;
        case Type::Lower:
            return tr_count("Take out the {} ringed fruit, and the one above it drops.",
                            "Work on the {} ringed fruits: all of them have to go.", idea.count);
        case Type::Rescue: return tr("Start on what is ringed under the lit hedgehogs.");
        case Type::Strike: return tr("Look for a group that touches what is lit.");
        case Type::Rainbow: return tr("Look at what the rainbow touches.");
        case Type::Burst: return tr("Now is the time for a seed pod.");
        default:
            if (idea.count == 1) return tr("Look at these {} {}.", fruit, kind);
            return tr("The move is one of {} groups among these {} {}.", idea.count, fruit, kind);
    }
}

std::string_view name_of(Reason::Type type) {
    constexpr std::array kNames{
        "clears",        "harvests",      "lowers",      "takes_between", "closes_column",   "joins",
        "joins_several", "gives_partner", "takes_last",  "rescues",       "brings_nearer",   "lets_column_in",
        "parts_nothing", "takes",         "spends_kept", "strands",       "parts",           "brings_home",
        "smashes",       "thaws",         "earns_pod",   "uses_rainbow",  "lowers_hedgehog", "bursts"};
    return kNames.at(static_cast<std::size_t>(type));
}

}  // namespace fruitdrop

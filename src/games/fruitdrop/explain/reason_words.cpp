#include "games/fruitdrop/explain/reason_words.hpp"

#include <array>

#include "base/translate.hpp"

namespace fruitdrop {

namespace {

struct NamedTheme {
    std::string_view id;
    std::array<const char*, kMostKinds> kinds;
};

/// The themes are in the order of KindNames. The Spanish sentences need every name to be feminine.
constexpr std::array kNamedThemes{
    NamedTheme{"fruit",
               {translatable("cherries"), translatable("bananas"), translatable("grapes"),
                translatable("oranges"), translatable("strawberries"), translatable("pears"),
                translatable("watermelons"), translatable("blueberries"), translatable("pineapples")}},
    NamedTheme{"vegetables",
               {translatable("carrots"), translatable("broccoli"), translatable("onions"),
                translatable("aubergines"), translatable("radishes"), translatable("corn cobs"),
                translatable("chillies"), translatable("pumpkins"), translatable("mushrooms")}},
    NamedTheme{"sweets",
               {translatable("toffees"), translatable("chocolate bars"), translatable("lollipops"),
                translatable("ice creams"), translatable("jelly bears"), translatable("biscuits"),
                translatable("candy canes"), translatable("doughnuts"), translatable("cupcakes")}},
    NamedTheme{"marbles",
               {translatable("circles"), translatable("triangles"), translatable("plus signs"),
                translatable("squares"), translatable("stars"), translatable("bars"), translatable("crosses"),
                translatable("diamonds"), translatable("moons")}},
};
static_assert(kNamedThemes.size() == static_cast<std::size_t>(KindNames::Pieces));

}  // namespace

KindNames kind_names_in(std::string_view theme_id) {
    // High contrast has the same nine shapes that are on the marbles.
    if (theme_id == "high-contrast") return KindNames::Shapes;
    return static_cast<KindNames>(std::ranges::find(kNamedThemes, theme_id, &NamedTheme::id) -
                                  kNamedThemes.begin());
}

std::string kind_name(Kind kind, KindNames names) {
    if (kind == kEmpty) return tr("fruits");
    if (names == KindNames::Pieces) return tr("pieces");
    return tr(kNamedThemes.at(static_cast<std::size_t>(names)).kinds.at(kind - 1U));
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
        case Type::PartsNothing: return tr("Takes {} {} and parts no cluster.", size, kind);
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

std::string_view name_of(Reason::Type type) {
    constexpr std::array kNames{"clears",        "harvests",     "lowers",          "takes_between",
                                "closes_column", "joins",        "joins_several",   "gives_partner",
                                "takes_last",    "rescues",      "brings_nearer",   "parts_nothing",
                                "takes",         "brings_home",  "smashes",         "thaws",
                                "earns_pod",     "uses_rainbow", "lowers_hedgehog", "bursts"};
    return kNames.at(static_cast<std::size_t>(type));
}

}  // namespace fruitdrop

#include "games/mahjong/type.hpp"

#include <ostream>

#include "base/join.hpp"
#include "engine/deeds.hpp"
#include "engine/game_type_of.hpp"
#include "games/mahjong/advisor.hpp"
#include "games/mahjong/layout_file.hpp"
#include "games/mahjong/layouts.hpp"

namespace fruitdrop::mahjong {
namespace {

/// Every value is a number, so nothing needs escaping.
std::string deal_json(const Deal& deal, std::uint64_t seed) {
    std::vector<std::string> tiles;
    for (const Place& place : deal.start.layout->places()) {
        const Face face = deal.start.faces.at(tiles.size());
        // Scripts count on matching tiles having the same "face".
        const std::string picture = face < kFirstClassic ? "" : fmt::format(R"(,"picture":{})", face);
        tiles.push_back(fmt::format(R"({{"x":{},"y":{},"z":{},"face":{}{}}})", place.x, place.y, place.z,
                                    sort_of(face), picture));
    }
    std::vector<std::string> pairs(deal.solution.size());
    std::ranges::transform(deal.solution, pairs.begin(),
                           [](const Pair& pair) { return fmt::format("[{},{}]", pair.first, pair.second); });
    return fmt::format(R"({{"tiles":[{}],"solution":[{}],"seed":"{}"}})", join(tiles, ","), join(pairs, ","),
                       seed) +
           "\n";
}

void run_deal(const Arguments& arguments, std::ostream& out) {
    Variant variant = arguments.variant(Rules::options());
    // A program that reads the deal is best served by the set whose faces are simply numbered from 1.
    if (!arguments.has("--set")) variant.at(1) = "full";
    variant = canonical_variant(variant, Rules::options());
    const std::uint64_t seed = arguments.seed();
    const std::optional<std::string> path = arguments.file(Rules::options());
    const auto deal_from = [&](std::FILE* file) {
        return deal_on(read_layout(read_stream(file)), variant.at(1), seed);
    };
    const Deal deal =
        path ? with_input(*path, deal_from) : deal_on(layout_named(variant.at(0)), variant.at(1), seed);
    if (path) variant.at(0) = kOwn;
    out << (arguments.has("--json") ? deal_json(deal, seed)
                                    : GameOf<Rules>({variant, seed}, deal.start).text());
}

std::vector<Command> commands() {
    const std::vector<Flag> flags{option_flag(Rules::options().at(0)), option_flag(Rules::options().at(1)),
                                  seed_flag(), json_flag()};
    return {{.name = "deal", .help = tr("Print a deal that can be won"), .flags = flags, .run = run_deal}};
}

std::vector<Medal> medals(const Deeds& deeds) {
    const auto is_cleared = [&](const std::string& layout) {
        return deeds.in_all(Rules::kName, having(layout)).won > 0;
    };
    const auto layouts = std::ranges::count_if(layout_names(), is_cleared);
    return {{"perfect-match", tr("Perfect Match"), tr("Clear a board of Mahjong."),
             deeds.in_all(Rules::kName).won},
            {"wise-turtle", tr("Wise Turtle"), tr("Clear {} different Mahjong layouts.", 5),
             static_cast<int>(layouts), 5}};
}

class MahjongType final : public GameTypeOf<Rules> {
public:
    using GameTypeOf::GameTypeOf;

    /// A layout that came from a file is dealt on again.
    [[nodiscard]] std::unique_ptr<Game> deal_like(const Game& game, std::uint64_t seed) const override {
        Variant variant = game.origin().variant;
        variant.resize(options.size());
        const Position& like = static_cast<const GameOf<Rules>&>(game).start();
        return std::make_unique<GameOf<Rules>>(Origin{variant, seed}, Rules::deal_again(like, variant, seed));
    }
};

}  // namespace

const GameType& type() {
    static const MahjongType type({.title = translatable("Mahjong"),
                                   .measure = Measure::Seconds,
                                   .endings = {".layout", ".lay"},
                                   .recognises = looks_like_layout,
                                   .commands = commands,
                                   .make_advisor = make_advisor<MahjongAdvisor>,
                                   .medals = medals});
    return type;
}

}  // namespace fruitdrop::mahjong

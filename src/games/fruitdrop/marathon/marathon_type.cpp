// Marathon as one of the games on offer, with its medals and the text that it shares.
#include "engine/deeds.hpp"
#include "games/fruitdrop/marathon/marathon.hpp"

namespace fruitdrop {
namespace {

/// The two scores are those with which a plain run reaches stages 5 and 10.
std::vector<Medal> marathon_medals(const Deeds& deeds) {
    constexpr int kSecondWind = 1950;
    constexpr int kLongRunner = 6300;
    const store::Tally runs = deeds.unaided(MarathonRules::kName);
    const auto task = [](int wanted) { return tr("Score {} in a Marathon, without help.", wanted); };
    return {{"second-wind", tr("Second Wind"), task(kSecondWind), runs.most_points, kSecondWind},
            {"long-runner", tr("Long Runner"), task(kLongRunner), runs.most_points, kLongRunner},
            {"finish-line", tr("Finish Line"), tr("Win a Marathon, without help."), runs.won, 1}};
}

class MarathonType final : public GameTypeOf<MarathonRules> {
public:
    MarathonType()
        : GameTypeOf({.title = translatable("Marathon"), .has_undo = false, .medals = marathon_medals}) {}

    /// A finished run is shared as its seed, under a comment that gives its result.
    [[nodiscard]] std::string text_to_share(const Game& game,
                                            const store::AttemptInfo& /*info*/) const override {
        if (!game.is_over()) return game.text();
        const int stage = position_of<MarathonRules>(game).stage;
        return "# " + tr("Fruit Drop Marathon: {} points, stage {}", game.count(), stage) +
               (game.status() == Status::Won ? " · " + tr("Marathon won!") : "") + "\n" +
               game.fresh_copy()->text();
    }
};

}  // namespace

const GameType& marathon_type() {
    static const MarathonType type;
    return type;
}

}  // namespace fruitdrop

#include "games/fruitdrop/marathon/plain_stages.hpp"

#include <algorithm>
#include <array>

#include "core/random.hpp"

namespace fruitdrop {
namespace {

struct PlainStage {
    Size size;
    int kinds = 0;
    int target = 0;
};

/// Later stages have the last one's board.
constexpr std::array kPlainStages{PlainStage{{8, 8}, 4, 120},    PlainStage{{9, 9}, 4, 350},
                                  PlainStage{{10, 10}, 4, 1100}, PlainStage{{11, 10}, 4, 1950},
                                  PlainStage{{11, 11}, 4, 2750}, PlainStage{{12, 11}, 4, 3600},
                                  PlainStage{{12, 12}, 5, 4450}, PlainStage{{13, 12}, 5, 5350},
                                  PlainStage{{13, 13}, 5, 6300}, PlainStage{{14, 14}, 5, 7300}};
constexpr int kListedPlainStages = static_cast<int>(kPlainStages.size());

const PlainStage& listed_plain_stage(int stage) {
    return kPlainStages.at(static_cast<std::size_t>(std::min(stage, kListedPlainStages) - 1));
}

}  // namespace

DealOptions plain_deal(std::uint64_t run_seed, int stage) {
    return {.size = listed_plain_stage(stage).size,
            .kinds = listed_plain_stage(stage).kinds,
            .seed = Random::stream(run_seed, static_cast<std::uint64_t>(stage)).next()};
}

/// Each stage past the list asks for more than the one before did, so that every run ends.
int plain_target(int stage) {
    constexpr int kFirstStep = 1000;
    constexpr int kStepGrowth = 150;
    const int beyond = std::max(0, stage - kListedPlainStages);
    return listed_plain_stage(stage).target + beyond * kFirstStep + kStepGrowth * beyond * (beyond + 1) / 2;
}

int plain_bonus(int fruit_left) {
    constexpr int kMostLeft = 10;
    constexpr int kPerSquare = 4;
    return kPerSquare * std::max(0, kMostLeft * kMostLeft - fruit_left * fruit_left);
}

}  // namespace fruitdrop

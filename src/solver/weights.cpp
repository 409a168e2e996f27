#include "solver/weights.hpp"

#include <algorithm>
#include <span>

#include "core/random.hpp"
#include "solver/kernel.hpp"

namespace fruitdrop::solver {
namespace {

// Each table of weights is in the order of Aim.
constexpr std::array<StageWeights, 3> kLearned{{
// These weights are for rules with a clearing bonus.
#include "solver/learned/group_and_clear.inc"

// These weights are for rules without a clearing bonus.
#include "solver/learned/group.inc"

// These weights are for clearing alone.
#include "solver/learned/clear.inc"
}};

constexpr std::array<StageWeights, 3> kLearnedForLarge{{
// These weights are for rules with a clearing bonus.
#include "solver/learned/large/group_and_clear.inc"

// These weights are for rules without a clearing bonus.
#include "solver/learned/large/group.inc"

// These weights are for clearing alone.
#include "solver/learned/large/clear.inc"
}};

constexpr std::array<StageWeights, 2> kLearnedWithNetwork{{
// These weights are for rules with a clearing bonus.
#include "solver/learned/with_network/group_and_clear.inc"

// These weights are for rules without a clearing bonus.
#include "solver/learned/with_network/group.inc"
}};

Weights weights_at(std::span<const Weights> stages, int others) {
    const int within = std::clamp(others, kStages.front(), kStages.back());
    std::size_t next = 1;
    while (kStages.at(next) < within) ++next;
    const std::int64_t past = within - kStages.at(next - 1);
    const std::int64_t span = kStages.at(next) - kStages.at(next - 1);

    Weights weights = stages[next - 1];
    for (std::size_t i = 0; i < weights.size(); ++i)
        weights[i] += static_cast<int>((stages[next][i] - weights[i]) * past / span);
    // Worth grows as a square, and on a board larger than those learned from it would drown the rest.
    if (others > within) weights[kOtherWorth] = weights[kOtherWorth] * within / others;
    return weights;
}

}  // namespace

Aim aim_of(const Rules& rules) {
    const bool pays_for_size = rules.points(8) > 2 * rules.points(4);
    if (!pays_for_size) return Aim::Clear;
    return rules.clear_bonus > 0 ? Aim::GroupAndClear : Aim::Group;
}

const StageWeights& learned_weights(Aim aim, bool looks_ahead) {
    return (looks_ahead ? kLearned : kLearnedForLarge).at(static_cast<std::size_t>(aim));
}

const StageWeights& weights_with_network(Aim aim) {
    return kLearnedWithNetwork.at(static_cast<std::size_t>(aim));
}

StageWeights varied(StageWeights weights, std::uint64_t seed) {
    constexpr int kMostPercent = 30;
    Random random(seed);
    for (std::size_t feature = 0; feature < kFeatureCount; ++feature) {
        const int percent = 100 + random.between(-kMostPercent, kMostPercent);
        // A kept kind's worth has to stay in step with the points that it turns into.
        if (feature == kPoints || feature == kKeptWorth || feature == kForeseenKeptLoss) continue;
        for (Weights& stage : weights) stage[feature] = stage[feature] * percent / 100;
    }
    return weights;
}

std::vector<Weights> weights_by_layer(const StageWeights& stages, int fruit_count, int kept_count) {
    std::vector<Weights> table;
    table.reserve(static_cast<std::size_t>(layer_of(fruit_count + 1, false)));
    for (int left = 0; left <= fruit_count; ++left) {
        table.push_back(weights_at(std::span(stages).last(kStages.size()), left));
        table.push_back(weights_at(std::span(stages).first(kStages.size()), left - kept_count));
    }
    return table;
}

}  // namespace fruitdrop::solver

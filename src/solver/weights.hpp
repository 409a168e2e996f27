// How much each feature counts at each stage of a game. tools/train_solver.cpp learns the numbers.
#pragma once

#include <array>
#include <vector>

#include "fruitdrop/core/rules.hpp"
#include "solver/features.hpp"

namespace fruitdrop::solver {

/// The stages, as the number of other fruit left. Between two, the weights are blended.
inline constexpr std::array kStages{10, 45, 95, 160};

/// The stages while a kind is kept, then the stages after it has been taken.
using StageWeights = std::array<Weights, 2 * kStages.size()>;

/// What the rules reward, each with weights of its own.
enum class Aim { GroupAndClear, Group, Clear };

Aim aim_of(const Rules& rules);
/// A kernel that does not look ahead has weights of its own, which make up for that.
const StageWeights& learned_weights(Aim aim, bool looks_ahead);
/// For a beam that asks the network, which has most of the say. No beam does so for clearing alone.
const StageWeights& weights_with_network(Aim aim);

/// In training, what the square root of the leftovers costs, in points, where there is a clearing bonus.
inline constexpr int kPointsALeftover = 170;

/// `weights` with each number changed by up to a few tenths, so that searches explore different games.
StageWeights varied(StageWeights weights, std::uint64_t seed);

std::vector<Weights> weights_by_layer(const StageWeights& stages, int fruit_count, int kept_count);

}  // namespace fruitdrop::solver

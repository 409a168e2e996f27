// How much each feature counts at each stage of a game. tools/train_solver.cpp learns the numbers.
#pragma once

#include <array>
#include <vector>

#include "fruitdrop/core/rules.hpp"
#include "solver/features.hpp"

namespace fruitdrop::solver {

/// A stage is a number of other fruit left. Between two stages, the weights are blended.
inline constexpr std::array kStages{10, 45, 95, 160};

/// Holds the weights for the stages while a kind is kept, then for those after it has been taken.
using StageWeights = std::array<Weights, 2 * kStages.size()>;

/// An aim is what the rules reward. Each aim has weights of its own.
enum class Aim { GroupAndClear, Group, Clear };

Aim aim_of(const Rules& rules);
/// A kernel that does not look ahead has weights of its own, which make up for that.
const StageWeights& learned_weights(Aim aim, bool looks_ahead);
/// Returns the weights for a beam that asks the network. There are none for Aim::Clear.
const StageWeights& weights_with_network(Aim aim);

/// Where there is a clearing bonus, training charges these points times the square root of the leftovers.
inline constexpr int kPointsALeftover = 170;

/// Changes each weight by up to 30% at random, so that searches explore different games.
StageWeights varied(StageWeights weights, std::uint64_t seed);

std::vector<Weights> weights_by_layer(const StageWeights& stages, int fruit_count, int kept_count);

}  // namespace fruitdrop::solver

// Looks for moves that meet a game's goals. docs/developer/solver.md tells how.
#pragma once

#include "games/fruitdrop/rules/fruit_game.hpp"
#include "solver/solver.hpp"

namespace fruitdrop {

struct GoalLine {
    /// They end as the last goal is met. If too few are, they are the line that came nearest.
    std::vector<Cell> moves;
    /// This includes those that the game had met already.
    int goals_met = 0;
    /// The moves meet as many goals as were wanted, or no moves can.
    bool proven = false;
    std::int64_t nodes = 0;
    solver::Seconds time{0};
};

/// Searches from where `game` stands until `wanted` of the goals are met, or the budget in `options` is
/// spent. The goal in `options` is ignored. In a refill style it sees the columns to come.
GoalLine search_goals(const FruitGame& game, std::span<const Goal> goals, int wanted,
                      const solver::Options& options);

}  // namespace fruitdrop

// Chooses the numbers that an outline leaves open in its goals.
#pragma once

#include "games/fruitdrop/generator/outline.hpp"
#include "games/fruitdrop/search/goal_search.hpp"

namespace fruitdrop {

/// Returns moves that meet all the goals. A budget of nodes gives the same moves on every machine.
std::optional<std::vector<Cell>> winning_line(const GoalState& start, const solver::Options& budget);

/// Makes each open goal as hard as the search can still meet along with the others, starting with the last.
/// Returns the goals with their solution, or nothing if no solution was found or a goal is met before the
/// first move.
std::optional<LevelInfo> fit_goals(const FruitGame& game, std::span<const GoalOutline> outlines,
                                   const solver::Options& budget);

/// Whether the level's goals all differ, and its solution is as long as the outline allows.
bool keeps_to(const Outline& outline, const LevelInfo& level);

}  // namespace fruitdrop

// Fruit Drop's levels. docs/developer/levels.md tells how they are stored.
#pragma once

#include "engine/levels.hpp"
#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop {

std::span<const Chapter> fruit_chapters();

/// The level's board with its solution played.
FruitGame solved_level(const Level& level);

/// The solution of the level that has this start and these goals. It is empty if no level has.
std::vector<Cell> stored_solution(const FruitGame& game, std::span<const Goal> goals);

}  // namespace fruitdrop

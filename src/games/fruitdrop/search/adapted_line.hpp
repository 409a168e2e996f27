#pragma once

#include <span>
#include <vector>

#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop {

/// Adapts `line`, which starts from `position`, to follow the move `played`. The new moves take the same
/// fruit, in the same order where possible. They may stop short of the end of the game.
std::vector<Cell> adapt_line(const FruitRules& rules, const FruitPosition& position,
                             std::span<const Cell> line, Cell played);

}  // namespace fruitdrop

#pragma once

#include <span>
#include <vector>

#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop {

/// `line` starts from `position`. This gives moves that take the same fruit after `played` has been played
/// instead, in the same order where that can be done. They may stop short of the end of the game.
std::vector<Cell> adapt_line(const FruitRules& rules, const Position& position, std::span<const Cell> line,
                             Cell played);

}  // namespace fruitdrop

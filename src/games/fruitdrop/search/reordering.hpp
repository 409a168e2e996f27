#pragma once

#include <optional>
#include <span>
#include <vector>

#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop {

/// Returns `line` with the move at `index` played first, if every move then takes the same fruit and the line
/// comes back to the same position and points.
std::optional<std::vector<Cell>> with_move_first(const FruitRules& rules, const FruitPosition& position,
                                                 std::span<const Cell> line, std::size_t index);

}  // namespace fruitdrop

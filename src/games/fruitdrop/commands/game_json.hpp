// What --json prints. Scripts depend on these keys: add to them, and change none.
#pragma once

#include <string>

#include "games/fruitdrop/review/review.hpp"
#include "games/fruitdrop/rules/fruit_game.hpp"
#include "solver/solver.hpp"

namespace fruitdrop {

/// Writes the game as one JSON object on one line, ending in a newline.
std::string game_json(const FruitGame& game);
/// Writes what game_json() does, and adds the deal's options if the board was dealt from a seed.
std::string deal_json(const FruitGame& game);

/// `game` has had the solution's moves played. An empty `answer` is left out.
std::string solution_json(const FruitGame& game, const solver::Solution& solution, std::string_view answer);

/// `review` must be a complete review of the score, not of goals.
std::string review_json(const FruitGame& game, const Review& review);

}  // namespace fruitdrop

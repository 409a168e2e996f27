// What --json prints. Scripts depend on these keys: add to them, and change none.
#pragma once

#include <string>

#include "games/fruitdrop/review/review.hpp"
#include "games/fruitdrop/rules/fruit_game.hpp"
#include "solver/solver.hpp"

namespace fruitdrop {

/// One object on one line, with its newline.
std::string game_json(const FruitGame& game);
/// The same, with the keys of the deal if a deal made the board.
std::string deal_json(const FruitGame& game);

/// `game` has had the solution's moves played. An empty `answer` is left out.
std::string solution_json(const FruitGame& game, const solver::Solution& solution, std::string_view answer);

/// `review` is of the score, and is complete.
std::string review_json(const FruitGame& game, const Review& review);

}  // namespace fruitdrop

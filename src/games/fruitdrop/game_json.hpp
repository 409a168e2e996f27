// What --json prints. Scripts depend on these keys: add to them, and change none.
#pragma once

#include <string>

#include "games/fruitdrop/fruit_game.hpp"
#include "solver/solver.hpp"

namespace fruitdrop {

/// One object on one line, with its newline.
std::string game_json(const FruitGame& game);
/// The same, with the keys of the deal if a deal made the board.
std::string deal_json(const FruitGame& game);

/// `game` has had the solution's moves played.
std::string solution_json(const FruitGame& game, const solver::Solution& solution, solver::Goal goal);

/// "cleared", "none" or "unknown"
std::string_view clearing_answer(const solver::Solution& solution);

}  // namespace fruitdrop

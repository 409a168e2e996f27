// What --json prints. Scripts depend on these keys: add to them, and change none.
#pragma once

#include <string>

#include "games/fruitdrop/fruit_game.hpp"
#include "solver/solver.hpp"

namespace fruitdrop::cli {

/// One object on one line, with its newline.
/// With `origin`, the keys of a deal too.
std::string game_json(const Game& game, const std::optional<DealOptions>& origin = std::nullopt);

/// `game` has had the solution's moves played.
std::string solution_json(const Game& game, const solver::Solution& solution, solver::Goal goal);

/// "cleared", "none" or "unknown"
std::string_view clearing_answer(const solver::Solution& solution);

}  // namespace fruitdrop::cli

// Decides when a hint, or opening someone else's moves, would stop a board from giving a best score. "Help
// and records" in docs/player/playing.md has the rules.
#pragma once

#include "engine/attempt.hpp"
#include "engine/game_type.hpp"
#include "engine/profile.hpp"

namespace fruitdrop {

/// Whether the board of `attempt` can still give a best score, which it no longer could after help.
bool help_costs_a_best(Profile& profile, const GameType& type, const Attempt& attempt);

/// Finds the player's own stored try in which all the moves of `game` were made, if `game` has moves.
std::optional<store::SavedGame> find_own_try(Profile& profile, const GameType& type, const Game& game);

/// Whether `game` shows someone else's moves on a board where the player has a best at stake: a daily board,
/// or one that they have been dealt.
bool opening_costs_a_best(Profile& profile, const GameType& type, const Game& game);

}  // namespace fruitdrop

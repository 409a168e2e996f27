// What help costs, and whose moves a game that is opened holds. "Help and records" in docs/player/playing.md
// has the rules.
#pragma once

#include "engine/attempt.hpp"
#include "engine/game_type.hpp"
#include "engine/profile.hpp"

namespace fruitdrop {

/// Whether the board of `attempt` can still give a best, which help would put an end to.
bool help_costs_a_best(Profile& profile, const GameType& type, const Attempt& attempt);

/// The player's own try in which all the moves of `game` were made, if it has moves and there is one.
std::optional<store::SavedGame> find_own_try(Profile& profile, const GameType& type, const Game& game);

/// Whether `game` shows someone else's moves on a board where the player has a best at stake: a daily board,
/// or one that they have been dealt.
bool opening_costs_a_best(Profile& profile, const GameType& type, const Game& game);

}  // namespace fruitdrop

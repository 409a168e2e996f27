// What a player sends to someone else.
#pragma once

#include <string>

#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop {

/// Writes a few lines for a chat, which end in the challenge code. `game` must come from a seed.
std::string challenge_text(const FruitGame& game, const store::AttemptInfo& info);

/// Returns a finished game's challenge, an unfinished game's share code, or the file if there is no seed.
std::string text_to_share(const FruitGame& game, const store::AttemptInfo& info = {});

}  // namespace fruitdrop

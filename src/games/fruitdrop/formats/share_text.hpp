// What a player sends to someone else.
#pragma once

#include <string>

#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop {

/// A few lines for a chat, which end in the challenge code. `game` was dealt from a seed.
std::string challenge_text(const FruitGame& game, const store::AttemptInfo& info);

/// The challenge of a finished game, the share code of one in play, or the file of one that no seed made.
std::string text_to_share(const FruitGame& game, const store::AttemptInfo& info = {});

}  // namespace fruitdrop

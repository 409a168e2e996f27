#pragma once

#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop {

/// Returns what Share copies for a try at a level of any sort: its name, the stars if the try is over, and
/// its code. The text never tells a move.
std::string level_share_text(const FruitGame& game, const store::AttemptInfo& info);

}  // namespace fruitdrop

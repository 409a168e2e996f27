#pragma once

#include "engine/levels.hpp"
#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop {

/// Says how a level went, and gives its board with its last goal. It has no moves, since any of them would
/// give the solution away.
std::string level_share_text(const FruitGame& game, LevelPlace place, const store::AttemptInfo& info);

}  // namespace fruitdrop

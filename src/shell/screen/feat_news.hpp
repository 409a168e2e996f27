#pragma once

#include "engine/game_type.hpp"
#include "shell/screen/app_context.hpp"

namespace fruitdrop {

/// Announces each feat of the main game that the player has earned and has not yet been told of.
void announce_new_feats(AppContext& context);

/// A feat that has been announced stays done, even if more levels have since made it harder.
std::vector<Feat> feats_of_player(AppContext& context);

}  // namespace fruitdrop

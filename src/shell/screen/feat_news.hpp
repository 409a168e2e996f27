#pragma once

#include "shell/screen/app_context.hpp"

namespace fruitdrop {

/// Announces each feat of the main game that the player has earned and has not yet been told of.
void announce_new_feats(AppContext& context);

}  // namespace fruitdrop

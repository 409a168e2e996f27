#pragma once

#include "shell/screen/app_context.hpp"

namespace fruitdrop {

/// Tells the player of a feat of the main game that they have done, and have not been told of.
void announce_new_feats(AppContext& context);

}  // namespace fruitdrop

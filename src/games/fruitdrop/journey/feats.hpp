#pragma once

#include <vector>

#include "engine/game_type.hpp"

namespace fruitdrop {

/// They are worked out from the stored results, so games from before a feat was added count toward it.
std::vector<Feat> fruit_feats(store::Store& store);

}  // namespace fruitdrop

#pragma once

#include <vector>

#include "engine/game_type.hpp"

namespace fruitdrop {

/// Works the feats out from the stored results, so that games from before a feat was added count too.
std::vector<Feat> fruit_feats(store::Store& store);

}  // namespace fruitdrop

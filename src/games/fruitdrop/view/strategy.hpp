#pragma once

#include <vector>

#include "shell/art/picture_card.hpp"
#include "shell/screen/app_context.hpp"

namespace fruitdrop {

/// Returns the strategy tips. tools/measure_strategy.cpp shows that a simulated player gains by each.
std::vector<PictureCard> fruit_strategy(AppContext& context);

}  // namespace fruitdrop

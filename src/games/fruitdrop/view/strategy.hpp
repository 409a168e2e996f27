#pragma once

#include <vector>

#include "shell/art/picture_card.hpp"
#include "shell/screen/app_context.hpp"

namespace fruitdrop {

/// Rules of thumb. tools/measure_strategy.cpp shows that a model player gains by each.
std::vector<PictureCard> fruit_strategy(AppContext& context);

}  // namespace fruitdrop

// Fruit Drop's levels.
#pragma once

#include "engine/levels.hpp"

namespace fruitdrop {

std::span<const Chapter> fruit_chapters();

}  // namespace fruitdrop

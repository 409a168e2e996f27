#pragma once

#include "engine/game_type.hpp"

namespace fruitdrop::slide {

const GameType& type();

}  // namespace fruitdrop::slide

#pragma once

#include "engine/game_type.hpp"

namespace fruitdrop {

const GameType& fruit_drop_type();

}  // namespace fruitdrop

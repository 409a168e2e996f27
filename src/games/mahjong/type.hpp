#pragma once

#include "engine/game_type.hpp"

namespace fruitdrop::mahjong {

const GameType& type();

}  // namespace fruitdrop::mahjong

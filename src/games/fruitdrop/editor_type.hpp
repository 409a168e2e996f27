#pragma once

#include "engine/game_type.hpp"

namespace fruitdrop {

const GameType& level_editor_type();

}  // namespace fruitdrop

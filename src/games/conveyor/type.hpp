#pragma once

#include "engine/game_type_of.hpp"
#include "games/conveyor/conveyor.hpp"

namespace fruitdrop::conveyor {

inline const GameType& type() {
    static const GameTypeOf<Rules> type({.title = translatable("Conveyor"), .has_undo = false});
    return type;
}

}  // namespace fruitdrop::conveyor

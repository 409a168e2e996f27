// How a board with pieces comes to rest.
#pragma once

#include "pieces/move_events.hpp"

namespace fruitdrop {

/// Lets things fall and hedgehogs leave until no more do, and then closes the empty columns toward `side`.
/// Whatever happens is added to `events`, unless that is null.
void settle(FruitPosition& position, Side side, MoveEvents* events);

}  // namespace fruitdrop

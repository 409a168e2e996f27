// What the ending card says of a finished game.
#pragma once

#include "engine/session.hpp"
#include "games/fruitdrop/view/popping/ending_card.hpp"

namespace fruitdrop {

/// The session's game is over. Whether it is a new best is left to the caller.
Ending ending_of(const Session& session, const AppContext& context);

}  // namespace fruitdrop

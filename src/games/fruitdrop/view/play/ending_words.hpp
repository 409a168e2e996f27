// What the ending card says of a finished game.
#pragma once

#include "engine/session.hpp"
#include "games/fruitdrop/view/popping/ending_card.hpp"

namespace fruitdrop {

/// Describes the session's game, which must be over. The caller adds whether it is a new best.
Ending ending_of(const Session& session, const AppContext& context);

}  // namespace fruitdrop

// What the ending card says of a finished game.
#pragma once

#include "engine/session.hpp"
#include "shell/screen/app_context.hpp"
#include "shell/screen/ending.hpp"

namespace fruitdrop {

/// Describes the session's game, which must be over. The caller adds whether it is a new best.
Ending ending_of(const Session& session, AppContext& context);

}  // namespace fruitdrop

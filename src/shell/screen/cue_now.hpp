#pragma once

#include "shell/art/cue.hpp"
#include "shell/screen/app_context.hpp"

namespace fruitdrop {

/// Returns the cue for an effect that starts now, in the player's theme and at the player's speed.
inline Cue cue_now(const AppContext& context) {
    return {&context.theme(), context.now, context.paced(kMoveLength)};
}

}  // namespace fruitdrop

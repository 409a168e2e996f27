// Chooses the music for what is on screen.
#pragma once

#include "shell/screen/app_context.hpp"

namespace fruitdrop {

ui::Cue cue_for(const AppContext& context);

}  // namespace fruitdrop

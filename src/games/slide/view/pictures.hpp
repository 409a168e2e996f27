// The pictures that the sliding puzzle is cut from.
#pragma once

#include "shell/screen/app_context.hpp"

namespace fruitdrop::slide {

/// Whether it is the player's own picture that is chosen. If so, this has it read.
bool look_for_own_picture(AppContext& context);

/// Null for numbers alone, or if the player's own is chosen and is not at hand.
const ui::Image* chosen_picture(ui::Painter& painter, const AppContext& context, int side);

bool shows_numbers(const AppContext& context);

}  // namespace fruitdrop::slide

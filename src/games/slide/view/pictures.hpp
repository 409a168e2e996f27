// The pictures that the sliding puzzle is cut from.
#pragma once

#include "shell/screen/app_context.hpp"

namespace fruitdrop::slide {

/// Returns whether the player's own picture is chosen and, if so, starts to read it.
bool look_for_own_picture(AppContext& context);

/// Returns null if the tiles show only numbers, or if the player's own picture is not loaded.
const ui::Image* chosen_picture(ui::Painter& painter, const AppContext& context, int side);

bool shows_numbers(const AppContext& context);

}  // namespace fruitdrop::slide

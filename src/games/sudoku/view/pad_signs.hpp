// What the keys of the pad show in play.
#pragma once

#include "games/sudoku/grid.hpp"
#include "shell/art/assets.hpp"
#include "ui/widgets.hpp"

namespace fruitdrop::sudoku {

using Sign = decltype(ui::Button::sign);

/// The digit, over a dot for each that is still to be placed.
Sign digit_sign(Digit digit, int left);
Sign color_sign(Digit number);

/// These two are of the keys that switch a way of working on and off.
Sign hold_sign(const Assets& assets);
Sign palette_sign();

}  // namespace fruitdrop::sudoku

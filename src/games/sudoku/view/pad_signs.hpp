// What the keys of the pad show in play.
#pragma once

#include "games/sudoku/grid.hpp"
#include "shell/art/assets.hpp"
#include "ui/widgets.hpp"

namespace fruitdrop::sudoku {

inline constexpr ui::Action kPencilKey = ui::Action::KeyT;
inline constexpr ui::Action kCandidatesKey = ui::Action::KeyE;
inline constexpr ui::Action kColorsKey = ui::Action::KeyK;
inline constexpr ui::Action kDigitFirstKey = ui::Action::KeyJ;

using Sign = decltype(ui::Button::sign);

/// Shows the digit, over a dot for each of its kind that is still to be placed.
Sign digit_sign(Digit digit, int left);
Sign color_sign(Digit number);

/// The signs below are for the keys that switch a way of entering digits on and off.
Sign hold_sign(const Assets& assets);
Sign palette_sign();

}  // namespace fruitdrop::sudoku

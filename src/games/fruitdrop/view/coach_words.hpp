// What the coach knows, as a player reads it.
#pragma once

#include <string>

#include "games/fruitdrop/coach.hpp"
#include "shell/art/theme_file.hpp"

namespace fruitdrop {

/// Why `plan`'s move is the one to make in `game`.
std::string reason_for(const Plan& plan, const FruitGame& game, const Theme& theme);

/// Empty while the coach is thinking.
std::string clearable_text(Outlook answer);

}  // namespace fruitdrop

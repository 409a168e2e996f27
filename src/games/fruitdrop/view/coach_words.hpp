// What the coach knows, as a player reads it.
#pragma once

#include <string>

#include "games/fruitdrop/coach.hpp"
#include "shell/art/theme_file.hpp"

namespace fruitdrop {

/// "the grapes". Only the fruit theme has names for its kinds.
std::string kind_name(Kind kind, const Theme& theme);

/// Why `plan`'s move is the one to make in `game`.
std::string reason_for(const Plan& plan, const FruitGame& game, const Theme& theme);

/// With no goals, it speaks of clearing the board. It is empty while the coach is thinking.
std::string outlook_text(Outlook answer, bool has_goals);

}  // namespace fruitdrop

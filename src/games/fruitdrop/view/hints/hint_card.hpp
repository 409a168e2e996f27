// The card beside the board that gives a hint's figure, its sentence and the plan that it belongs to.
#pragma once

#include "games/fruitdrop/view/hints/hint.hpp"
#include "shell/screen/app_context.hpp"
#include "shell/screen/panel.hpp"

namespace fruitdrop {

/// `context` must outlive the card.
Card hint_card(const Hint& hint, const AppContext& context);

}  // namespace fruitdrop

// The cards on which Progress and Settings show the unlocks.
#pragma once

#include "shell/screen/unlocks.hpp"

namespace fruitdrop {

/// Pressing a card puts its unlock to use or away again, or says how many stars it still needs.
std::vector<ui::Button> unlock_cards(AppContext& context, const std::vector<Unlock>& unlocks);

}  // namespace fruitdrop

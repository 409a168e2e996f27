// What players read for rules, styles and ways of dealing.
#pragma once

#include <string>

#include "games/fruitdrop/fruit_game.hpp"
#include "shell/art/score_format.hpp"

namespace fruitdrop::app {

struct Wording {
    std::string title;
    std::string meaning;
};

Wording wording_of(const Rules& rules);
Wording wording_of(const Style& style);
Wording wording_of(Method method);

/// "SameGame · Shifter · 15 × 15 · 5 fruits", leaving out the default rules and style.
std::string describe_game(const Rules& rules, const Style& style, Size size, int kinds);

}  // namespace fruitdrop::app

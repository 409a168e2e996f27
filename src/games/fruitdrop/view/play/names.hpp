// What players read for rules, styles and ways of dealing.
#pragma once

#include <map>
#include <string>

#include "games/fruitdrop/rules/fruit_game.hpp"
#include "shell/art/score_format.hpp"

namespace fruitdrop {

struct Wording {
    std::string title;
    std::string meaning;
};

/// Returns the words that players see for the rule set, style or dealing method called `name`.
Wording wording_of(std::string_view name);

/// Returns the untranslated words for the keys and values of the options.
std::map<std::string, const char*> option_words();

/// Returns text such as "SameGame · Shifter · 15 × 15 · 5 fruits", without the default rules and style.
std::string describe_game(const Rules& rules, const Style& style, Size size, int kinds);

}  // namespace fruitdrop

// Puts what the coach knows into words for the player.
#pragma once

#include <string>

#include "games/fruitdrop/coach/coach.hpp"
#include "shell/art/panel.hpp"

namespace fruitdrop {

struct StatusLine {
    std::string text;
    Tone tone = Tone::Plain;
};

/// Says whether the coach's aim is still within reach. The line is empty while the coach is thinking.
/// Stars that have been won already are not said to be in reach.
StatusLine status_line(const Coach& coach, int stars_won);

}  // namespace fruitdrop

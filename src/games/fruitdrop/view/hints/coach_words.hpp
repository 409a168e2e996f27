// What the coach knows, as a player reads it.
#pragma once

#include <string>

#include "games/fruitdrop/coach/coach.hpp"
#include "shell/art/panel.hpp"

namespace fruitdrop {

struct StatusLine {
    std::string text;
    Tone tone = Tone::Plain;
};

/// How the game stands toward the one thing that the coach serves. It is empty while the coach is thinking.
StatusLine status_line(const Coach& coach);

}  // namespace fruitdrop

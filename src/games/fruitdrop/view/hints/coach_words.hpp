// What the coach knows, as a player reads it.
#pragma once

#include <string>

#include "games/fruitdrop/coach/coach.hpp"
#include "games/fruitdrop/explain/reason_words.hpp"
#include "shell/art/theme_file.hpp"

namespace fruitdrop {

inline KindNames kind_names_of(const Theme& theme) {
    return theme.id == "fruit" ? KindNames::Fruit : KindNames::Pieces;
}

enum class Tone { Plain, Good, Bad };

struct StatusLine {
    std::string text;
    Tone tone = Tone::Plain;
};

/// How the game stands toward the one thing that the coach serves. It is empty while the coach is thinking.
StatusLine status_line(const Coach& coach);

}  // namespace fruitdrop

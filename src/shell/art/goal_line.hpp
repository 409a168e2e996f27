// Goals as players read them.
#pragma once

#include <string>

#include "engine/goal.hpp"
#include "shell/art/icons.hpp"

namespace fruitdrop {

/// A goal that names a kind of fruit speaks of the one that is drawn beside it.
std::string goal_text(const Goal& goal);

/// What an open goal still asks for.
std::string to_go_text(const Goal& goal, const GoalProgress& progress);

struct GoalLine {
    Goal goal;
    Star star = Star::NotWon;
    bool is_missed = false;
};

/// Its star, its fruit if it names one, and its words.
void draw_goal_line(ui::Painter& painter, const ui::Viewport& viewport, const Assets& assets,
                    const Theme& theme, ui::Rect box, const GoalLine& line);

}  // namespace fruitdrop

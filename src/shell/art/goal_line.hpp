// Puts goals into words for the player, and draws them.
#pragma once

#include <string>

#include "engine/goal.hpp"
#include "shell/art/icons.hpp"

namespace fruitdrop {

/// Describes a goal. A kind of fruit is not named in the text, since its picture is drawn beside it.
std::string goal_text(const Goal& goal);

/// Says what an open goal still asks for.
std::string to_go_text(const Goal& goal, const GoalProgress& progress);

struct GoalLine {
    Goal goal;
    Star star = Star::NotWon;
    bool is_missed = false;
};

/// Draws a goal's star, its fruit if it names one, and its words.
void draw_goal_line(ui::Painter& painter, const ui::Viewport& viewport, const Assets& assets,
                    const Theme& theme, ui::Rect box, const GoalLine& line);

}  // namespace fruitdrop

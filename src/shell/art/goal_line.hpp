// Puts goals into words for the player, and draws them.
#pragma once

#include <string>

#include "engine/goal.hpp"
#include "shell/art/icons.hpp"

namespace fruitdrop {

/// Describes a goal. A kind of fruit is not named in the text, since its picture is drawn beside it.
std::string goal_text(const Goal& goal);

struct GoalLine {
    Goal goal;
    Star star = Star::NotWon;
    bool is_missed = false;
    /// On the play screen, a counter stands beside the goal's picture.
    std::string counter{};
    /// Whether the counter is a bare number that says how much of the goal is still to go.
    bool counts_down = false;
    /// The goal's picture swells when something lands on it. This runs from 0, at rest, to 1.
    double bump = 0;
};

/// Draws a goal's star, its picture and its words on one line.
void draw_goal_line(ui::Painter& painter, const ui::Viewport& viewport, const Assets& assets,
                    const Theme& theme, ui::Rect box, const GoalLine& line);

}  // namespace fruitdrop

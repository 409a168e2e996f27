// The card that shows a game's goals as large pictures, each with its counter and its star.
#pragma once

#include <span>

#include "shell/art/goal_line.hpp"

namespace fruitdrop {

/// Draws the picture that stands for a goal, as large as fits in the middle of `box`.
void draw_goal_picture(ui::Painter& painter, const Assets& assets, const Theme& theme, ui::Rect box,
                       const Goal& goal);

/// Returns where the card has the picture of the goal with this index, among `count` goals.
ui::Rect goal_picture_place(const ui::Viewport& viewport, ui::Rect card, int index, int count);

void draw_goal_card(ui::Painter& painter, const ui::Viewport& viewport, const Assets& assets,
                    const Theme& theme, ui::Rect card, std::span<const GoalLine> lines);

}  // namespace fruitdrop

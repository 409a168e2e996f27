// Draws the player's recent record on the daily boards.
#pragma once

#include <map>
#include <string>

#include "engine/daily.hpp"
#include "shell/art/icons.hpp"

namespace fruitdrop {

/// Draws a flame, and the number of days in a row.
void draw_streak(ui::Painter& painter, const ui::Viewport& viewport, const Assets& assets, ui::Rect box,
                 int days);

/// Draws a disc for each of the last seven days, with the day's name where there is room.
void draw_week(ui::Painter& painter, const ui::Viewport& viewport, const Assets& assets, ui::Rect box,
               const store::DailyResults& results, Date today);

}  // namespace fruitdrop

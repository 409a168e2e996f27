// Draws icons and stars, which are small sprites. A white sprite takes the colour that it is drawn in.
#pragma once

#include <string>

#include "shell/art/assets.hpp"
#include "store/rows.hpp"
#include "ui/painter.hpp"
#include "ui/viewport.hpp"

namespace fruitdrop {

/// Draws the icon as large as fits, in the middle of `box`.
void draw_icon(ui::Painter& painter, const Assets& assets, const std::string& name, ui::Rect box,
               ui::Color color);

enum class Star { NotWon, Assisted, Won };

/// Returns how the star with this number, counted from 1, was won, if at all.
Star star_among(store::LevelStars stars, int number);
/// Draws one star of a result. A star that was won with help is hollow.
void draw_result_star(ui::Painter& painter, const ui::Palette& palette, const Assets& assets, ui::Rect box,
                      Star star);

inline store::LevelStars stars_won(int count, bool assisted) {
    return assisted ? store::LevelStars{.assisted = count} : store::LevelStars{.unassisted = count};
}

}  // namespace fruitdrop

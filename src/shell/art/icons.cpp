#include "shell/art/icons.hpp"

#include <algorithm>

#include "engine/measure.hpp"

namespace fruitdrop {

void draw_icon(ui::Painter& painter, const Assets& assets, const std::string& name, ui::Rect box,
               ui::Color color) {
    painter.sprite(name, assets.sprites.at(name), box.centre(), std::min(box.w, box.h), color);
}

Star star_among(store::LevelStars stars, int number) {
    if (number <= stars.unassisted) return Star::Won;
    return number <= stars.assisted ? Star::Assisted : Star::NotWon;
}

void draw_result_star(ui::Painter& painter, const ui::Palette& palette, const Assets& assets, ui::Rect box,
                      Star star) {
    draw_icon(painter, assets, star == Star::Assisted ? "hollow-star" : "star", box,
              star == Star::NotWon ? ui::mix(palette.track, palette.muted, 0.18) : palette.gold);
}

void draw_stars(ui::Painter& painter, const ui::Palette& palette, const Assets& assets, ui::Rect box,
                store::LevelStars stars) {
    for (int index = 0; index < kMostStars; ++index)
        draw_result_star(painter, palette, assets, box.column(index, kMostStars),
                         star_among(stars, index + 1));
}

}  // namespace fruitdrop

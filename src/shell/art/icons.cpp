#include "shell/art/icons.hpp"

#include <algorithm>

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
    if (star == Star::NotWon)
        return draw_icon(painter, assets, "star", box, ui::mix(palette.track, palette.muted, 0.18));
    draw_icon(painter, assets, star == Star::Assisted ? "hollow-star" : "gold-star", box, ui::kWhite);
}

}  // namespace fruitdrop

// The path of one chapter's levels over its backdrop.
#pragma once

#include <span>
#include <vector>

#include "shell/art/icons.hpp"

namespace fruitdrop {

/// Places a square for each of `count` levels, on a path that winds up from the bottom left of `area`.
std::vector<ui::Rect> stops_along_path(int count, ui::Rect area, const ui::Viewport& viewport);

void draw_path(ui::Painter& painter, const ui::Viewport& viewport, std::span<const ui::Rect> stops);

struct MapStop {
    int number = 0;
    store::LevelStars stars{};
    bool is_open = false;
    bool is_chosen = false;
};

void draw_stop(ui::Painter& painter, const ui::Viewport& viewport, const Assets& assets, ui::Rect box,
               const MapStop& stop);

}  // namespace fruitdrop

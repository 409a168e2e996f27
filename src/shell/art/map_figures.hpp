// Draws what stands on the Journey's map. scripts/make_map_figures.py makes the pictures.
#pragma once

#include <string>

#include "shell/art/icons.hpp"

namespace fruitdrop {

/// Draws the picture of this name in assets/pictures/map, as large as fits in `box`.
void draw_map_figure(ui::Painter& painter, const Assets& assets, const std::string& name, ui::Rect box,
                     ui::Color tint = ui::kWhite);

struct MapStop {
    /// Next is the level that the player is led to in its chapter.
    enum class State { Locked, Open, Next, Won };

    int number = 0;
    State state = State::Locked;
    store::LevelStars stars{};
    bool is_last = false;
};

/// `disc` is the stop's round button, beyond which its stars and rosette reach.
void draw_stop(ui::Painter& painter, const Assets& assets, ui::Rect disc, const MapStop& stop, bool is_ringed,
               double opacity);

/// Draws a ring that spreads from a stop and fades, as `share` goes from 0 to 1.
void draw_stop_pulse(ui::Painter& painter, ui::Rect disc, double share);

/// Returns the height of a hop, from 0 up to 1 and back, as `hops` passes from one whole number to the next.
double hop_height(double hops);

}  // namespace fruitdrop

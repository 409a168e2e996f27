// The score bar of a game that has stars to win and a par to reach.
#pragma once

#include <optional>

#include "shell/art/icons.hpp"

namespace fruitdrop {

struct StarBar {
    int score = 0;
    /// Until the star marks and par are known, the stars stand in their places with no figures.
    std::optional<store::StarMarks> marks{};
    std::optional<int> par{};
    bool assisted = false;
};

/// Returns how full the bar is. The stars are evenly spaced, so the bar's scale changes at each star.
double star_bar_share(const StarBar& bar);

void draw_star_bar(ui::Painter& painter, const ui::Viewport& viewport, const Assets& assets, ui::Rect box,
                   const StarBar& bar);

}  // namespace fruitdrop

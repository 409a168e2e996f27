#include "shell/art/star_bar.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/measure.hpp"
#include "ui/widgets.hpp"

namespace fruitdrop {
namespace {

/// The start, each star and par lie at these shares of the bar's length.
constexpr std::array kStops{0.0, 0.32, 0.55, 0.78, 1.0};

}  // namespace

double star_bar_share(const StarBar& bar) {
    if (!bar.marks || !bar.par) return 0;
    const auto [one, two, three] = *bar.marks;
    const std::array scores{std::min(0, bar.score), one, two, three, *bar.par};
    for (std::size_t stop = 1; stop < scores.size(); ++stop) {
        const int from = scores.at(stop - 1);
        if (bar.score < scores.at(stop))
            return std::lerp(kStops.at(stop - 1), kStops.at(stop),
                             1.0 * (bar.score - from) / (scores.at(stop) - from));
    }
    return 1;
}

void draw_star_bar(ui::Painter& painter, const ui::Viewport& viewport, const Assets& assets, ui::Rect box,
                   const StarBar& bar) {
    const ui::Palette& palette = viewport.palette();
    const ui::Rect figures = box.cut_bottom(box.h * 4 / 9);
    const int side = box.h;
    const double share = star_bar_share(bar);
    draw_icon(painter, assets, share >= 1 ? "gold-crown" : "crown",
              box.cut_right(side, viewport.px(ui::kTinyGap)),
              share >= 1 ? ui::kWhite : ui::mix(palette.track, palette.muted, 0.18));
    const ui::Rect track = box.centred({box.w, viewport.px(ui::kBarHeight)});
    ui::draw_bar(painter, track, share, palette.track, palette.primary);

    const store::LevelStars won = stars_won(bar.marks ? stars_for(bar.score, *bar.marks) : 0, bar.assisted);
    for (int number = 1; number <= kMostStars; ++number) {
        const ui::Point centre{track.x + ui::nearest(track.w * kStops.begin()[number]), track.centre().y};
        // A larger star in the card's colour is drawn first, to set the star off from the bar.
        draw_icon(painter, assets, "star", ui::around(centre, {side * 4 / 3, side * 4 / 3}), palette.card);
        draw_result_star(painter, palette, assets, ui::around(centre, {side, side}), star_among(won, number));
        if (!bar.marks) continue;
        painter.text(std::to_string(bar.marks->begin()[number - 1]),
                     ui::around({centre.x, figures.centre().y}, {track.w * 2 / 9, figures.h}),
                     {viewport.px(12, 14), palette.muted, ui::Align::Centre});
    }
}

}  // namespace fruitdrop

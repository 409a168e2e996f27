#include "shell/pages/journey_map.hpp"

#include <algorithm>
#include <cmath>

namespace fruitdrop {

std::vector<ui::Rect> stops_along_path(int count, ui::Rect area, const ui::Viewport& viewport) {
    constexpr int kColumns = 4;
    const int rows = (count + kColumns - 1) / kColumns;
    const int side = std::min({viewport.px(54, 76), area.w / kColumns * 2 / 3, area.h / rows * 3 / 5});
    std::vector<ui::Rect> stops;
    for (int index = 0; index < count; ++index) {
        const int row = index / kColumns;
        const int step = index % kColumns;
        const ui::Rect cell =
            area.row(rows - 1 - row, rows).column(row % 2 == 0 ? step : kColumns - 1 - step, kColumns);
        // Each row climbs and dips a little, so that the stops read as a path and not as a grid.
        const double climb = 0.06 * (2 * step + 1 - kColumns) + (step % 2 == 0 ? 0.08 : -0.08);
        stops.push_back(ui::around(
            cell.centre() - ui::Point{0, ui::nearest(climb * (cell.h - side)) + side / 10}, {side, side}));
    }
    return stops;
}

void draw_path(ui::Painter& painter, const ui::Viewport& viewport, std::span<const ui::Rect> stops) {
    const int dot = viewport.px(5, 7);
    for (std::size_t index = 1; index < stops.size(); ++index) {
        const ui::Point from = stops[index - 1].centre();
        const ui::Point way = stops[index].centre() - from;
        const int dots = ui::nearest(std::hypot(way.x, way.y) / (3 * dot));
        for (int step = 1; step < dots; ++step) {
            const ui::Point at = from + ui::Point{way.x * step / dots, way.y * step / dots};
            painter.disc(at, dot + viewport.px(4), ui::kDarkPalette.card);
            painter.disc(at, dot, ui::kWhite);
        }
    }
}

/// Stops stand on a picture, so they have the same colours on either background.
void draw_stop(ui::Painter& painter, const ui::Viewport& viewport, const Assets& assets, ui::Rect box,
               const MapStop& stop) {
    constexpr ui::Color kSolved = ui::rgb(0x0b7a75);
    const ui::Palette& palette = ui::kDarkPalette;
    const bool is_solved = stop.stars != store::LevelStars{};
    const int rim = viewport.px(ui::kTinyGap);
    ui::Color ground = is_solved ? kSolved : palette.control;
    if (!stop.is_open) ground = palette.card;
    if (stop.is_chosen) ground = palette.accent;
    const ui::Color ink = stop.is_chosen ? palette.on_accent : palette.text;

    painter.pill(box.inset(-viewport.px(2)), palette.card);
    if (stop.is_open) painter.pill(box, ui::kWhite);
    painter.pill(box.inset(rim), ground);
    if (!stop.is_open)
        return draw_icon(painter, assets, "lock", box.inset(box.w * 2 / 7),
                         stop.is_chosen ? ink : palette.text_disabled);
    painter.text(std::to_string(stop.number), box, {box.h * 2 / 5, ink, ui::Align::Centre});
    if (!is_solved) return;
    const ui::Rect pill =
        ui::around({box.centre().x, box.bottom() + box.h / 12}, {box.w * 11 / 10, box.h * 2 / 5});
    painter.pill(pill, palette.card);
    draw_stars(painter, palette, assets, pill.inset(pill.h / 4, pill.h / 8), stop.stars);
    if (!stop.stars.crown) return;
    const ui::Rect badge =
        ui::around({box.centre().x, box.y - box.h / 12}, {box.w * 11 / 20, box.h * 11 / 20});
    painter.pill(badge, palette.card);
    draw_icon(painter, assets, "crown", badge.inset(badge.w / 6), palette.gold);
}

}  // namespace fruitdrop

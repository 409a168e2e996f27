#include "shell/art/streak_art.hpp"

#include <algorithm>

#include "base/translate.hpp"
#include "shell/art/score_format.hpp"

namespace fruitdrop {

void draw_streak(ui::Painter& painter, const ui::Viewport& viewport, const Assets& assets, ui::Rect box,
                 int days) {
    const ui::Palette& palette = viewport.palette();
    constexpr ui::Color kFlame = ui::rgb(0xff7a1a);
    box = box.at_most({box.w, viewport.px(60, 92)});
    const ui::Rect whole = box;
    const std::string unit = tr_count("day in a row", "days in a row", days);
    const ui::Rect words = box.cut_bottom(viewport.px(ui::kCaptionLine));
    painter.text(unit, words, {viewport.px(ui::kSmallText), palette.muted, ui::Align::Centre});
    const int flame = std::min(box.w / 2, box.h * 3 / 4);
    const int spacing = viewport.px(ui::kTinyGap);
    box = box.at_most({flame + spacing + painter.measure_text(std::to_string(days), box.h * 3 / 4).w, box.h});
    draw_icon(painter, assets, "flame", box.cut_left(flame, spacing), days > 0 ? kFlame : palette.track);
    painter.text(std::to_string(days), box, {box.h * 3 / 4, days > 0 ? palette.highlight : palette.muted});
    painter.caption([&] { return fmt::format("{} {}", days, unit); }, whole);
}

void draw_week(ui::Painter& painter, const ui::Viewport& viewport, const Assets& assets, ui::Rect box,
               const store::DailyResults& results, Date today) {
    const ui::Palette& palette = viewport.palette();
    const bool has_names = box.h >= viewport.px(42);
    int played = 0;
    for (int index = 0; index < kDaysInWeek; ++index) {
        const Date date = days_after(today, index + 1 - kDaysInWeek);
        ui::Rect column = box.column(index, kDaysInWeek);
        if (has_names) {
            painter.text(weekday_name(std::chrono::weekday(date)),
                         column.cut_bottom(viewport.px(ui::kCaptionLine)),
                         {viewport.px(12, 13), palette.muted, ui::Align::Centre});
        }
        const int side = std::min(column.w - viewport.px(ui::kTinyGap), column.h);
        const ui::Rect disc = column.centred({side, side});
        const auto result = results.find(date_text(date));
        const bool counts = result != results.end() && result->second.on_the_day;
        played += result != results.end() ? 1 : 0;
        painter.pill(disc, counts ? palette.accent : palette.track);
        if (result != results.end())
            draw_icon(painter, assets, "tick", disc.inset(side / 5),
                      counts ? palette.on_accent : palette.muted);
        if (date == today && !counts) painter.outline(disc, side / 2, viewport.px(2), palette.text);
    }
    painter.caption([&] { return tr("{} of the last 7 days played", played); }, box);
}

}  // namespace fruitdrop

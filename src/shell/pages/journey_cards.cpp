#include "shell/pages/journey_cards.hpp"

#include "base/translate.hpp"
#include "engine/measure.hpp"
#include "shell/art/goal_line.hpp"
#include "shell/art/tile_art.hpp"
#include "shell/screen/board_view.hpp"

namespace fruitdrop {
namespace {

void lay_cards_side_by_side(MapLayout& layout, const ui::Viewport& viewport, int gap) {
    ui::Rect top = viewport.area().inset(viewport.px(14));
    layout.level = top.cut_left(viewport.px(390), gap).cut_top(viewport.px(194));
    ui::Rect right = top.cut_right(layout.level.w, gap);
    layout.heading = top.at_most({viewport.px(520), top.h}).cut_top(viewport.px(68));
    layout.back = right.cut_right(viewport.px(116), gap).cut_top(layout.heading.h).inset(0, viewport.px(7));
    right = right.cut_right(viewport.px(250));
    layout.tally = right.cut_top(layout.back.bottom() - right.y, gap);
    layout.tally.cut_top(layout.back.y - layout.tally.y);
    layout.unlock = right.cut_top(viewport.px(68));

    layout.goals = layout.level.inset(viewport.px(14), viewport.px(10));
    layout.play = layout.goals.cut_bottom(viewport.px(50), viewport.px(4)).moved({0, -viewport.px(2)});
    layout.board = layout.goals.cut_left(viewport.px(104), gap).inset(0, viewport.px(4));
}

void lay_cards_in_rows(MapLayout& layout, const ui::Viewport& viewport, int gap) {
    ui::Rect top = viewport.area().inset(gap);
    top = top.at_most({viewport.px(860), top.h});
    layout.heading = top.cut_top(viewport.px(ui::Height{50, 62}), gap);
    layout.level = top.cut_top(viewport.px(104, 124), gap);
    if (viewport.is_tall()) {
        layout.unlock = top.cut_top(viewport.px(56));
        layout.tally = layout.unlock.cut_left(top.w / 2, gap).cut_top(viewport.px(42));
    } else {
        layout.unlock = layout.level.cut_right(viewport.px(168, 230), gap);
        layout.tally = layout.unlock.cut_top(layout.unlock.h * 3 / 8, gap);
    }
    layout.back = layout.heading.cut_right(viewport.px(100, 120), gap).inset(0, viewport.px(3, 6));

    layout.goals = layout.level.inset(viewport.px(9), viewport.px(6));
    layout.board = layout.goals.cut_left(viewport.px(76, 100), gap).inset(0, viewport.px(4));
    layout.play = layout.goals.cut_right(viewport.px(92, 120), gap).inset(0, viewport.px(12));
    if (!viewport.is_tall()) layout.dock = layout.stage.cut_top(layout.level.bottom() + gap);
}

}  // namespace

MapLayout::MapLayout(const ui::Viewport& viewport) : stage(viewport.area()) {
    constexpr int kWideUnits = 1200;
    const int gap = viewport.px(6, 10);
    (stage.w >= viewport.px(kWideUnits) ? lay_cards_side_by_side : lay_cards_in_rows)(*this, viewport, gap);
    const int arrow = heading.h * 3 / 4;
    earlier = heading.cut_left(arrow, gap).centred({arrow, arrow});
    later = heading.cut_right(arrow, gap).centred({arrow, arrow});
}

void draw_dock(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect dock) {
    painter.fill(dock.cut_bottom(viewport.px(ui::kRim)), viewport.palette().rim);
    painter.fill(dock, viewport.palette().sheet);
}

void draw_chapter_heading(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card,
                          const std::string& title, const std::string& idea) {
    ui::draw_card(painter, viewport, card);
    ui::Rect box = card.inset(viewport.px(12), card.h / 14);
    const ui::Rect upper = box.cut_top(box.h * 3 / 5);
    painter.text(title, upper, {upper.h * 3 / 4, viewport.palette().text, ui::Align::Centre});
    painter.text(idea, box, {box.h * 3 / 4, viewport.palette().muted, ui::Align::Centre});
}

void draw_level_goals(ui::Painter& painter, const ui::Viewport& viewport, const AppContext& context,
                      const BoardView& view, ui::Rect box, const Level& level, const MapStop& stop) {
    ui::Rect name = box.cut_top(box.h * 2 / 7);
    if (stop.stars.crown) draw_map_figure(painter, context.assets, "crown", name.cut_right(name.h));
    painter.text(fmt::format("{} · {}", stop.number, translated(level.name)), name,
                 {name.h * 3 / 4, viewport.palette().text});
    for (int index = 0; const Goal& goal : level.goals) {
        draw_goal_line(painter, viewport, context.assets, context.theme(), box.row(index, kMostStars),
                       {goal, star_among(stop.stars, index + 1)});
        painter.caption([&] { return view.goal_words(goal); }, box.row(index, kMostStars));
        ++index;
    }
}

void draw_tally(ui::Painter& painter, const ui::Viewport& viewport, const AppContext& context, ui::Rect box,
                const Tally& tally, bool with_crowns) {
    const bool has_hedgehogs = tally.most_hedgehogs > 0;
    const bool has_crowns = with_crowns && tally.crowns > 0;
    const int columns = 1 + (has_hedgehogs ? 1 : 0) + (has_crowns ? 1 : 0);
    int column = 0;
    // Draws a count, and returns the place for its picture.
    const auto count = [&](const std::string& text) {
        ui::Rect cell = box.column(column++, columns, box.h / 8);
        cell = cell.at_most({box.h * (3 + static_cast<int>(text.size()) * 2 / 3) / 2, box.h});
        const ui::Rect picture = cell.cut_left(box.h * 9 / 10, box.h / 12);
        painter.text(text, cell, {box.h * 3 / 5, viewport.palette().text});
        return picture;
    };
    draw_map_figure(painter, context.assets, "star-full",
                    count(fmt::format("{}/{}", tally.stars, tally.most_stars)));
    if (has_hedgehogs) {
        draw_piece(painter, context.theme(), kHappyHedgehog,
                   count(fmt::format("{}/{}", tally.hedgehogs, tally.most_hedgehogs)));
    }
    if (has_crowns) draw_map_figure(painter, context.assets, "crown", count(std::to_string(tally.crowns)));

    const auto words = [&] {
        std::string all = tr("{} of {} stars", tally.stars, tally.most_stars);
        if (has_hedgehogs) all += ", " + tr("{} of {} hedgehogs home", tally.hedgehogs, tally.most_hedgehogs);
        if (has_crowns) all += ", " + tr_count("{} crown", "{} crowns", tally.crowns);
        return all;
    };
    painter.caption(words, box);
}

void draw_next_unlock(ui::Painter& painter, const ui::Viewport& viewport, const Assets& assets, ui::Rect card,
                      const Unlock& unlock) {
    const ui::Palette& palette = viewport.palette();
    ui::draw_card(painter, viewport, card);
    ui::Rect box = card.inset(card.h / 7);
    const ui::Rect picture = box.cut_left(box.h, viewport.px(ui::kGap));
    unlock.picture(painter, viewport, picture);
    draw_map_figure(
        painter, assets, "padlock",
        ui::Rect(picture).cut_right(box.h * 2 / 5).cut_bottom(box.h * 2 / 5).moved({box.h / 12, box.h / 12}));

    const ui::Rect name = box.cut_top(box.h / 2);
    painter.text(unlock.name, name, {name.h * 3 / 4, palette.text});
    const ui::Rect count = painter.text(fmt::format("{}/{}", unlock.stars_held, unlock.stars_needed), box,
                                        {box.h * 2 / 3, palette.muted, ui::Align::Right});
    box.cut_right(count.w, viewport.px(2));
    draw_map_figure(painter, assets, "star-full", box.cut_right(box.h * 3 / 4, viewport.px(4)));
    ui::draw_bar(painter, box.centred({box.w, box.h * 2 / 5}), 1.0 * unlock.stars_held / unlock.stars_needed,
                 palette.track, palette.primary);
    painter.caption([&] { return unlock.name + ": " + unlock.locked_words(); }, card);
}

}  // namespace fruitdrop

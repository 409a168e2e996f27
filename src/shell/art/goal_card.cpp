#include "shell/art/goal_card.hpp"

#include "shell/art/tile_art.hpp"
#include "ui/widgets.hpp"

namespace fruitdrop {
namespace {

struct GoalParts {
    ui::Rect picture;
    ui::Rect counter;
    ui::Rect star;
    ui::Rect words;
};

/// The goals stand one above the other beside the board, and side by side above it.
ui::Rect goal_cell(const ui::Viewport& viewport, ui::Rect card, int index, int count) {
    const ui::Rect inner = card.inset(viewport.px(7, 16), viewport.px(5, 8));
    return viewport.is_tall() ? inner.column(index, count, viewport.px(ui::kGap)) : inner.row(index, count);
}

GoalParts goal_parts(const ui::Viewport& viewport, ui::Rect cell) {
    cell = cell.at_most({viewport.px(200), viewport.px(140)}).inset(0, viewport.px(2, 6));
    GoalParts parts;
    parts.words = cell.cut_bottom(std::min(viewport.px(40), cell.h * 2 / 5));
    const int side = std::min(cell.h, cell.w * 11 / 25);
    parts.picture = cell.cut_left(cell.w / 2).centred({side, side});
    parts.star = cell.cut_bottom(std::min(viewport.px(30), cell.h * 2 / 5));
    parts.counter = cell;
    return parts;
}

void draw_counter(ui::Painter& painter, const ui::Viewport& viewport, const Assets& assets, ui::Rect box,
                  const GoalLine& line) {
    const ui::Palette& palette = viewport.palette();
    const ui::Rect icon = box.at_most({viewport.px(36), viewport.px(36)});
    if (line.star != Star::NotWon) return draw_icon(painter, assets, "tick", icon, palette.good);
    if (line.is_missed) return draw_icon(painter, assets, "cross", icon, palette.warning);
    ui::draw_line(painter, box, line.counter, viewport.px(36), palette.text);
}

}  // namespace

void draw_goal_picture(ui::Painter& painter, const Assets& assets, const Theme& theme, ui::Rect box,
                       const Goal& goal) {
    const int side = std::min(box.w, box.h);
    box = box.centred({side, side});
    switch (goal.type) {
        case Goal::Type::Score: return draw_icon(painter, assets, "goal-score", box, ui::kWhite);
        case Goal::Type::Clear: return draw_icon(painter, assets, "goal-clear", box, ui::kWhite);
        case Goal::Type::BigGroup:
            // A group of any kind will do, so the picture shows a shape and no fruit.
            return draw_icon(painter, assets, "goal-group", box, ui::kWhite);
        case Goal::Type::Harvest:
        case Goal::Type::Drop: {
            const auto kind = static_cast<Kind>(goal.amount);
            painter.rounded(box, side / 5, ui::rgb(theme.look(kind).tile));
            draw_fruit_icon(painter, theme, kind, box.inset(side / 12));
            if (goal.type == Goal::Type::Drop)
                draw_icon(painter, assets, "goal-drop", box.cell(3, {2, 2}, 0).moved({side / 8, side / 12}),
                          ui::kWhite);
            return;
        }
        // Ice is nearly white, so it needs a ground to be seen on a card.
        case Goal::Type::Thaw: painter.rounded(box.inset(side / 20), side / 6, ui::rgb(0x2f7fc4)); break;
        case Goal::Type::Rescue:
        case Goal::Type::Smash: break;
    }
    draw_piece(painter, theme, rule_of(goal.piece()).name, box);
}

ui::Rect goal_picture_place(const ui::Viewport& viewport, ui::Rect card, int index, int count) {
    return goal_parts(viewport, goal_cell(viewport, card, index, count)).picture;
}

void draw_goal_card(ui::Painter& painter, const ui::Viewport& viewport, const Assets& assets,
                    const Theme& theme, ui::Rect card, std::span<const GoalLine> lines) {
    const ui::Palette& palette = viewport.palette();
    ui::draw_card(painter, viewport, card);
    const int count = static_cast<int>(lines.size());
    for (int index = 0; const GoalLine& line : lines) {
        const ui::Rect cell = goal_cell(viewport, card, index, count);
        const int rule = viewport.px(1, 2);
        if (index++ > 0)
            painter.fill(viewport.is_tall() ? ui::Rect{cell.x - viewport.px(4), cell.y, rule, cell.h}
                                            : ui::Rect{cell.x, cell.y, cell.w, rule},
                         palette.track);
        const GoalParts parts = goal_parts(viewport, cell);
        // A picture is rasterised at each size that it is drawn at, so it swells in only two steps.
        const int swelling = ui::nearest(2 * line.bump) * parts.picture.w / 18;
        draw_goal_picture(painter, assets, theme, parts.picture.inset(-swelling), line.goal);
        draw_counter(painter, viewport, assets, parts.counter, line);
        draw_result_star(painter, palette, assets, parts.star, line.star);
        ui::draw_paragraph(painter, parts.words, goal_text(line.goal),
                           {viewport.px(13, 16), palette.muted, ui::Align::Centre});
    }
}

}  // namespace fruitdrop

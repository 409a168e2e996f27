#include "shell/screen/panel_drawing.hpp"

#include "shell/art/goal_card.hpp"
#include "shell/art/tile_art.hpp"

namespace fruitdrop {
namespace {

/// A note is spoken by a hedgehog who looks over its card or, if it is a hint, by a light bulb.
void draw_spoken_note(ui::Painter& painter, const ui::Viewport& viewport, const AppContext& context,
                      ui::Rect area, const Card& note) {
    const ui::TextStyle style{viewport.px(15, 20), viewport.palette().text, ui::Align::Centre};
    const ui::Extent margin{viewport.px(7, 16), viewport.px(7, 16)};
    const int side = viewport.is_tall() ? 0 : viewport.px(40, 76);
    area.cut_top(side * 3 / 4);
    const ui::Extent room{area.w - 2 * margin.w, area.h - 2 * margin.h};
    const ui::Rect card =
        area.at_most({area.w, painter.measure_paragraph(note.words, room, style).h + 2 * margin.h});
    const ui::Rect speaker{card.centre().x - side / 2, card.y - side * 3 / 4, side, side};
    if (side > 0 && note.tone == Tone::Highlight)
        draw_icon(painter, context.assets, "bulb", speaker, ui::kWhite);
    if (side > 0 && note.tone != Tone::Highlight) draw_piece(painter, context.theme(), "hedgehog", speaker);
    ui::draw_card(painter, viewport, card);
    painter.paragraph(note.words, {card.x + margin.w, card.y + margin.h, room.w, room.h}, style);
}

}  // namespace

void draw_panel(ui::Painter& painter, const ui::Viewport& viewport, const AppContext& context,
                const PlayLayout& layout, const Panel& panel) {
    draw_header(painter, viewport, layout.header, panel.title, panel.subtitle, panel.clock);
    if (layout.score.h == 0) return;
    draw_score_card(painter, viewport, layout.score, panel.score, context.assets);
    if (!panel.goals.empty()) {
        draw_goal_card(painter, viewport, context.assets, context.theme(), layout.details, panel.goals);
    } else if (!panel.details.words.empty()) {
        panel.details.picture(painter, viewport, layout.details);
    }
    if (panel.note.words.empty() || panel.ending) return;
    panel.note.picture ? panel.note.picture(painter, viewport, layout.note)
                       : draw_spoken_note(painter, viewport, context, layout.note, panel.note);
}

}  // namespace fruitdrop

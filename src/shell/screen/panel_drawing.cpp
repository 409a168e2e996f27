#include "shell/screen/panel_drawing.hpp"

namespace fruitdrop {

void draw_panel(ui::Painter& painter, const ui::Viewport& viewport, const AppContext& context,
                const PlayLayout& layout, const Panel& panel) {
    const ui::Palette& palette = viewport.palette();
    const auto draw = [&](const Card& card, ui::Rect box) {
        if (card.picture) return card.picture(painter, viewport, box);
        ui::draw_note(
            painter, viewport, box, card.words,
            {viewport.px(ui::kNoteText), color_of(card.tone, palette, palette.muted), ui::Align::Centre});
    };
    draw_header(painter, viewport, layout.header, panel.title, panel.subtitle, panel.clock);
    if (!panel.over_cards.words.empty()) return draw(panel.over_cards, layout.score.joined(layout.details));

    if (panel.notice.empty()) {
        draw_score_card(painter, viewport, layout.score, panel.score, context.assets);
    } else {
        ui::draw_note(painter, viewport, layout.score, panel.notice,
                      {viewport.px(ui::kBodyText), palette.text, ui::Align::Centre});
    }
    if (!panel.goals.empty()) {
        const ui::Rect lines = open_card(painter, viewport, layout.details);
        for (int index = 0; const GoalLine& line : panel.goals)
            draw_goal_line(painter, viewport, context.assets, context.theme(),
                           lines.row(index++, static_cast<int>(panel.goals.size())), line);
    } else if (panel.summary) {
        draw_summary_card(painter, viewport, layout.summary, *panel.summary, context.assets);
    } else if (!panel.details.words.empty()) {
        draw(panel.details, layout.details);
    }
}

}  // namespace fruitdrop

#include "games/fruitdrop/view/analysis/analysis_panel.hpp"

#include <algorithm>

#include "ui/chart.hpp"

namespace fruitdrop {

AnalysisLayout lay_out_analysis(ui::Rect body, const ui::Viewport& viewport) {
    const int gap = viewport.px(6, 12);
    const int button = viewport.px(38, 52);
    const int figures = viewport.px(44, 70);
    ui::Rect panel = viewport.is_tall() ? body.cut_bottom(3 * (button + gap) + viewport.px(170), gap)
                                        : body.cut_right(viewport.px(270, 410), viewport.px(8, 24));
    AnalysisLayout layout{.board = body};

    ui::Rect steps = panel.cut_bottom(button, gap);
    const int wide = steps.w * 7 / 20;
    layout.steps[0] = steps.cut_left(wide, gap);
    layout.steps[3] = steps.cut_right(wide, gap);
    layout.steps[1] = steps.column(0, 2, gap);
    layout.steps[2] = steps.column(1, 2, gap);
    layout.line_buttons = panel.cut_bottom(button, gap);
    layout.main_button = panel.cut_bottom(button, gap);

    if (viewport.is_tall()) layout.note = panel.cut_right(panel.w / 2, gap);
    layout.figures = panel.cut_bottom(figures, gap);
    if (!viewport.is_tall())
        layout.note = panel.cut_bottom(panel.h * viewport.px(60, 52) / viewport.px(100), gap);
    layout.chart = panel;
    return layout;
}

void draw_review_chart(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card,
                       const Analysis& analysis) {
    const ui::Palette& palette = viewport.palette();
    const Review& review = analysis.review();
    ui::draw_card(painter, viewport, card);
    ui::Rect area = ui::slider_track(card, viewport).inset(0, viewport.px(5, 12));
    const bool counts_points = analysis.goals().empty();
    const bool has_figure = counts_points && analysis.place() < review.positions.size();
    const int size = viewport.px(ui::kCaptionText);
    draw_both_ends(painter, area.cut_top(viewport.px(ui::kCaptionLine), viewport.px(5, 10)),
                   counts_points ? tr("Best score still within reach") : tr("Goals still within reach"),
                   {size, palette.muted},
                   has_figure ? std::to_string(review.positions[analysis.place()].value) : "",
                   {size, palette.text});

    std::vector<ui::ChartStep> steps(analysis.game().move_count() + 1);
    for (std::size_t index = 0; index < review.positions.size(); ++index)
        steps[index].value = review.positions[index].value;
    for (const std::size_t move : review.blamed_moves()) {
        steps[move].is_grave = review.verdicts[move] == MoveVerdict::Mistake;
        steps[move].mark = steps[move].is_grave ? palette.warning : palette.highlight;
    }
    ui::draw_step_chart(painter, viewport, area, steps, analysis.place());
}

void draw_analysis_note(ui::Painter& painter, const ui::Viewport& viewport, const AnalysisLayout& layout,
                        const AnalysisNote& note) {
    const ui::Palette& palette = viewport.palette();
    ui::Rect box = open_card(painter, viewport, layout.note);
    painter.text(note.heading, box.cut_top(viewport.px(24, 32), viewport.px(2, 4)),
                 {viewport.px(ui::kLeadText), color_of(note.tone, palette, palette.highlight)});
    painter.paragraph(note.text, box, {viewport.px(14, 18), palette.text});

    const ui::Rect lines = open_card(painter, viewport, layout.figures);
    const int size = viewport.px(ui::kNoteText);
    for (int index = 0; const Summary::Row& line : note.figures)
        draw_both_ends(painter, lines.row(index++, 2), line.label, {size, palette.muted}, line.figure,
                       {size, palette.text});
}

}  // namespace fruitdrop

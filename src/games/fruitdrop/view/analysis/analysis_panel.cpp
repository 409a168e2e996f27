#include "games/fruitdrop/view/analysis/analysis_panel.hpp"

#include <algorithm>

#include "base/translate.hpp"
#include "shell/art/goal_card.hpp"
#include "ui/chart.hpp"
#include "ui/widgets.hpp"

namespace fruitdrop {
namespace {

constexpr ui::Length kBetweenCards{6, 14};
constexpr ui::Length kInsideSides{9, 20};
constexpr ui::Length kInsideEnds{6, 14};
constexpr ui::Length kHeadingHeight{28, 42};
constexpr ui::Length kFiguresHeight{44, 74};
constexpr ui::Length kNoteRowHeight{38, 58};

void draw_figures(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect area,
                  std::span<const FigureRow> figures) {
    const ui::Palette& palette = viewport.palette();
    for (int index = 0; const FigureRow& figure : figures) {
        ui::Rect box = area.column(index++, static_cast<int>(figures.size()), viewport.px(ui::kGap));
        ui::draw_line(painter, box.cut_top(viewport.px(ui::kCaptionLine)), figure.label,
                      viewport.px(ui::kCaptionText), palette.muted);
        ui::draw_line(painter, box, figure.figure, viewport.px(22, 36), palette.text);
    }
}

void draw_note_row(ui::Painter& painter, const ui::Viewport& viewport, AppContext& context, ui::Rect box,
                   const NoteRow& row) {
    const ui::Palette& palette = viewport.palette();
    const int spacing = viewport.px(6, 12);
    painter.fill(box.cut_top(viewport.px(1, 2)), palette.track);
    draw_goal_picture(painter, context.assets, context.theme(), box.cut_left(viewport.px(28, 44), spacing),
                      row.picture);
    const ui::TextStyle style{viewport.px(ui::kLeadText), color_of(row.tone, palette, palette.muted),
                              ui::Align::Right};
    if (!row.figure.empty())
        box.cut_right(painter.text(row.figure, ui::Rect(box).cut_right(box.w / 3), style).w, spacing);
    ui::draw_paragraph(painter, box, row.words, {viewport.px(14, 18), palette.text});
}

/// Draws the heading, the figures and the rows at the top of `area`, and returns the height of their card.
int draw_facts(ui::Painter& painter, const ui::Viewport& viewport, AppContext& context, ui::Rect area,
               const AnalysisNote& note) {
    const ui::Palette& palette = viewport.palette();
    const int figures = note.figures.empty() ? 0 : viewport.px(kFiguresHeight);
    const int rows = static_cast<int>(note.rows.size());
    area.h = std::min(area.h, 2 * viewport.px(kInsideEnds) + viewport.px(kHeadingHeight) + figures +
                                  rows * viewport.px(kNoteRowHeight));
    ui::draw_card(painter, viewport, area);
    ui::Rect box = area.inset(viewport.px(kInsideSides), viewport.px(kInsideEnds));
    ui::draw_line(painter, box.cut_top(viewport.px(kHeadingHeight)), note.heading, viewport.px(20, 28),
                  color_of(note.tone, palette, palette.text));
    draw_figures(painter, viewport, box.cut_top(figures), note.figures);
    for (int index = 0; const NoteRow& row : note.rows)
        draw_note_row(painter, viewport, context, box.row(index++, rows), row);
    return area.h;
}

void draw_advice(ui::Painter& painter, const ui::Viewport& viewport, const Assets& assets, ui::Rect area,
                 const std::string& advice) {
    const ui::TextStyle style{viewport.px(15, 20), viewport.palette().text};
    const int bulb = viewport.px(22, 44);
    ui::Rect words = area.inset(viewport.px(kInsideSides), viewport.px(kInsideEnds));
    ui::Rect picture = words.cut_left(bulb, viewport.px(4, 12));
    const int needed = std::max(bulb, painter.measure_paragraph(advice, {words.w, words.h}, style).h);
    area.h -= std::max(0, words.h - needed);
    words.h = std::min(words.h, needed);
    ui::draw_card(painter, viewport, area);
    draw_icon(painter, assets, "bulb", picture.cut_top(bulb), ui::kWhite);
    ui::draw_paragraph(painter, words, advice, style);
}

}  // namespace

AnalysisLayout lay_out_analysis(const ui::Viewport& viewport, bool has_chart) {
    const int gap = viewport.px(kBetweenCards);
    const int bar = viewport.px(ui::Height{38, 56});
    ui::Rect page = viewport.area().inset(viewport.px(7, 22)).at_most({viewport.px(1240), viewport.px(1300)});
    ui::Rect panel =
        viewport.is_tall() ? ui::Rect{} : page.cut_right(viewport.px(285, 440), viewport.px(8, 24));
    AnalysisLayout layout;
    layout.title = (viewport.is_tall() ? page : panel).cut_top(bar, gap);
    layout.back = layout.title.cut_right(viewport.px(110, 150), gap);
    if (viewport.is_tall()) {
        panel = page.cut_bottom(viewport.px(has_chart ? 294 : 269, has_chart ? 400 : 350), gap);
        layout.other_buttons = panel.cut_bottom(viewport.px(ui::kMainButtonHeight), gap);
        layout.main_button = layout.other_buttons.cut_right(panel.w * 9 / 20, gap);
    } else {
        layout.main_button = panel.cut_bottom(viewport.px(44, 66), gap);
        layout.other_buttons = panel.cut_bottom(viewport.px(36, 48), gap);
    }
    if (has_chart) {
        layout.chart = panel.cut_bottom(viewport.px(62, 110), gap);
        const int side = viewport.px(ui::Height{36, 48});
        layout.step_back = layout.chart.cut_left(side, gap / 2).centred({side, side});
        layout.step_on = layout.chart.cut_right(side, gap / 2).centred({side, side});
    }
    layout.note = panel;
    layout.caption = page.cut_top(viewport.px(62, 62), gap);
    layout.board = page;
    return layout;
}

void draw_review_chart(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card,
                       const Analysis& analysis) {
    const ui::Palette& palette = viewport.palette();
    const Review& review = analysis.review();
    ui::draw_card(painter, viewport, card);
    ui::Rect area = ui::slider_track(card, viewport).inset(0, viewport.px(5, 10));
    ui::draw_line(
        painter, area.cut_top(viewport.px(ui::kCaptionLine), viewport.px(5, 10)),
        analysis.goals().empty() ? tr("Best score still within reach") : tr("Goals still within reach"),
        viewport.px(ui::kCaptionText), palette.muted);

    std::vector<ui::ChartStep> steps(analysis.game().move_count() + 1);
    for (std::size_t index = 0; index < review.positions.size(); ++index)
        steps[index].value = review.positions[index].value;
    for (const std::size_t move : review.marked_moves()) {
        steps[move].is_grave = review.verdicts[move] == MoveVerdict::Mistake;
        steps[move].mark = steps[move].is_grave ? palette.warning : palette.highlight;
    }
    ui::draw_step_chart(painter, viewport, area, steps, analysis.place());
}

void draw_analysis_note(ui::Painter& painter, const ui::Viewport& viewport, AppContext& context,
                        const AnalysisLayout& layout, const AnalysisNote& note) {
    const ui::Palette& palette = viewport.palette();
    const int gap = viewport.px(kBetweenCards);
    ui::draw_note(painter, viewport, layout.title, tr("Analysis"),
                  {viewport.px(20, 27), palette.text, ui::Align::Centre});
    if (!note.caption.empty())
        ui::draw_note(painter, viewport, layout.caption, note.caption,
                      {viewport.px(14, 19), palette.text, ui::Align::Centre});

    ui::Rect rest = layout.note;
    if (viewport.is_tall()) {
        draw_facts(painter, viewport, context, rest.cut_left(rest.w - layout.main_button.w - gap, gap), note);
    } else {
        const ui::Rect most = ui::Rect(rest).cut_top(rest.h * 2 / 3);
        rest.cut_top(draw_facts(painter, viewport, context, most, note), gap);
    }
    if (!note.advice.empty()) draw_advice(painter, viewport, context.assets, rest, note.advice);
}

}  // namespace fruitdrop

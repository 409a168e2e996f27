#include "shell/art/panel.hpp"

#include "base/translate.hpp"
#include "engine/measure.hpp"
#include "ui/widgets.hpp"

namespace fruitdrop {
namespace {

/// Text shrinks to fit, so a list gives up its last items before it would shrink by more than a fifth.
std::string legible_part(ui::Painter& painter, std::string list, int size, int width) {
    for (std::size_t last = list.rfind(" · ");
         last != std::string::npos && 4 * painter.measure_text(list, size).w > 5 * width;
         last = list.rfind(" · "))
        list.resize(last);
    return list;
}

}  // namespace

ui::Color color_of(Tone tone, const ui::Palette& palette, ui::Color plain) {
    return std::array{plain, palette.good, palette.warning, palette.highlight}.at(
        static_cast<std::size_t>(tone));
}

ui::Rect open_card(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card) {
    ui::draw_card(painter, viewport, card);
    return card.inset(viewport.px(12, 22), std::min(viewport.px(7, 16), card.h / 10));
}

void draw_both_ends(ui::Painter& painter, ui::Rect line, const std::string& left,
                    const ui::TextStyle& left_style, const std::string& right, ui::TextStyle right_style) {
    right_style.align = ui::Align::Right;
    const int right_width = painter.text(right, ui::Rect(line).cut_right(line.w * 3 / 5), right_style).w;
    if (right_width > 0) line.cut_right(right_width, left_style.size / 2);
    painter.text(left, line, left_style);
}

void draw_header(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box, const std::string& title,
                 const std::string& subtitle, const std::string& clock) {
    draw_both_ends(painter, box.cut_top(box.h * 5 / 8), title, {viewport.px(27, 38), viewport.palette().text},
                   clock, {viewport.px(ui::kLeadText), viewport.palette().muted});
    const int size = viewport.px(ui::kNoteText);
    painter.text(legible_part(painter, subtitle, size, box.w), box, {size, viewport.palette().muted});
}

void draw_score_card(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card,
                     const ScoreCard& content, const Assets& assets) {
    const ui::Palette& palette = viewport.palette();
    ui::Rect inner = open_card(painter, viewport, card);
    const ui::TextStyle caption{viewport.px(ui::kCaptionText), palette.muted};
    draw_both_ends(painter, inner.cut_top(viewport.px(ui::kCaptionLine)), content.caption, caption,
                   content.best.empty() ? "" : content.best_caption, caption);

    const int small = viewport.px(ui::kSmallText);
    draw_both_ends(painter, inner.cut_bottom(viewport.px(18, 21), content.stars ? 0 : viewport.px(3, 9)),
                   content.status, {small, palette.muted}, content.note,
                   {small, color_of(content.note_tone, palette, palette.muted)});

    if (content.stars) {
        draw_star_bar(painter, viewport, assets, inner.cut_bottom(viewport.px(32, 42)), *content.stars);
    } else {
        ui::draw_bar(painter, inner.cut_bottom(viewport.px(ui::kBarHeight), viewport.px(1, 3)), content.share,
                     palette.track, content.share >= 1 ? palette.good : palette.highlight);
    }

    ui::Rect best = inner.cut_right(inner.w / 3, viewport.px(ui::kSmallGap));
    painter.text(content.best, best.cut_top(viewport.px(26, 32)),
                 {viewport.px(ui::kHeadingText), palette.text, ui::Align::Right});
    painter.text(content.figure, inner, {std::min(viewport.px(54), inner.h * 4 / 5), palette.text});
}

void draw_hidden_board(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect board_card) {
    ui::draw_note(painter, viewport, board_card, tr("Paused"),
                  {viewport.px(ui::kTitleText), viewport.palette().muted, ui::Align::Centre});
}

void draw_banner(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect board_card,
                 const std::string& text) {
    const int size = viewport.px(40, 64);
    const ui::Extent words = painter.measure_text(text, size);
    const ui::Rect banner = board_card.centred({words.w + size, words.h + size / 4});
    // A board that is too slim goes without the banner, since the panel says the same.
    if (!board_card.contains(banner)) return;
    painter.pill(banner, viewport.palette().accent);
    painter.text(text, banner, {size, viewport.palette().on_accent, ui::Align::Centre});
}

void draw_summary_card(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card,
                       const Summary& summary, const Assets& assets) {
    const ui::Palette& palette = viewport.palette();
    ui::Rect inner = open_card(painter, viewport, card);
    ui::Rect heading = inner.cut_top(inner.h * 3 / 10);
    if (summary.stars)
        draw_stars(painter, palette, assets, heading.cut_right(kMostStars * viewport.px(22, 32)),
                   stars_won(*summary.stars, summary.assisted));
    heading.cut_right(viewport.px(4));
    painter.text(summary.heading, heading,
                 {viewport.px(ui::kHeadingText), summary.good ? palette.good : palette.text});

    const ui::TextStyle label{viewport.px(ui::kNoteText), palette.muted};
    const ui::TextStyle figure{label.size, palette.text};
    draw_both_ends(painter, inner.row(0, 3), summary.rows[0].label, label, summary.rows[0].figure, figure);
    draw_both_ends(painter, inner.row(1, 3), summary.rows[1].label, label, summary.rows[1].figure, figure);
    const ui::Rect total = inner.row(2, 3).moved({0, viewport.px(2)});
    painter.fill({total.x, total.y - viewport.px(ui::kHairline), total.w, viewport.px(ui::kHairline)},
                 palette.track);
    const ui::TextStyle strong{viewport.px(ui::kLabelText), palette.highlight};
    draw_both_ends(painter, total, summary.rows[2].label, strong, summary.rows[2].figure, strong);
}

}  // namespace fruitdrop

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

ui::Rect open_card(ui::Painter& painter, const ui::Screen& screen, ui::Rect card) {
    ui::draw_card(painter, screen, card);
    return card.inset(screen.px(12, 22), std::min(screen.px(7, 16), card.h / 10));
}

void draw_both_ends(ui::Painter& painter, ui::Rect line, const std::string& left,
                    const ui::TextStyle& left_style, const std::string& right, ui::TextStyle right_style) {
    right_style.align = ui::Align::Right;
    const int right_width = painter.text(right, ui::Rect(line).cut_right(line.w * 3 / 5), right_style).w;
    if (right_width > 0) line.cut_right(right_width, left_style.size / 2);
    painter.text(left, line, left_style);
}

void draw_header(ui::Painter& painter, const ui::Screen& screen, ui::Rect box, const std::string& title,
                 const std::string& subtitle, const std::string& clock) {
    draw_both_ends(painter, box.cut_top(box.h * 5 / 8), title, {screen.px(27, 38), screen.palette().text},
                   clock, {screen.px(ui::kLeadText), screen.palette().muted});
    const int size = screen.px(ui::kNoteText);
    painter.text(legible_part(painter, subtitle, size, box.w), box, {size, screen.palette().muted});
}

void draw_score_card(ui::Painter& painter, const ui::Screen& screen, ui::Rect card, const ScoreCard& content,
                     const Assets& assets) {
    const ui::Palette& palette = screen.palette();
    ui::Rect inner = open_card(painter, screen, card);
    const ui::TextStyle caption{screen.px(ui::kCaptionText), palette.muted};
    draw_both_ends(painter, inner.cut_top(screen.px(ui::kCaptionLine)), content.caption, caption,
                   content.best.empty() ? "" : content.best_caption, caption);

    const int small = screen.px(ui::kSmallText);
    draw_both_ends(painter, inner.cut_bottom(screen.px(18, 21), content.stars ? 0 : screen.px(3, 9)),
                   content.status, {small, palette.muted}, content.note, {small, content.note_color});

    if (content.stars) {
        draw_star_bar(painter, screen, assets, inner.cut_bottom(screen.px(32, 42)), *content.stars);
    } else {
        ui::draw_bar(painter, inner.cut_bottom(screen.px(ui::kBarHeight), screen.px(1, 3)), content.share,
                     palette.track, content.share >= 1 ? palette.good : palette.highlight);
    }

    ui::Rect best = inner.cut_right(inner.w / 3, screen.px(ui::kSmallGap));
    painter.text(content.best, best.cut_top(screen.px(26, 32)),
                 {screen.px(ui::kHeadingText), palette.text, ui::Align::Right});
    painter.text(content.figure, inner, {std::min(screen.px(54), inner.h * 4 / 5), palette.text});
}

void draw_hidden_board(ui::Painter& painter, const ui::Screen& screen, ui::Rect board_card) {
    ui::draw_note(painter, screen, board_card, tr("Paused"),
                  {screen.px(ui::kTitleText), screen.palette().muted, ui::Align::Centre});
}

void draw_banner(ui::Painter& painter, const ui::Screen& screen, ui::Rect board_card,
                 const std::string& text) {
    const int size = screen.px(40, 64);
    const ui::Extent words = painter.measure_text(text, size);
    const ui::Rect banner = board_card.centred({words.w + size, words.h + size / 4});
    // The end panel says the same, for a board too slim to hold this.
    if (!board_card.contains(banner)) return;
    painter.pill(banner, screen.palette().accent);
    painter.text(text, banner, {size, screen.palette().on_accent, ui::Align::Centre});
}

void draw_summary_card(ui::Painter& painter, const ui::Screen& screen, ui::Rect card, const Verdict& verdict,
                       const Summary& summary, const Assets& assets) {
    const ui::Palette& palette = screen.palette();
    ui::Rect inner = open_card(painter, screen, card);
    ui::Rect heading = inner.cut_top(inner.h * 3 / 10);
    if (verdict.stars)
        draw_stars(painter, palette, assets, heading.cut_right(kMostStars * screen.px(22, 32)),
                   stars_won(*verdict.stars, verdict.assisted));
    heading.cut_right(screen.px(4));
    painter.text(verdict.heading, heading,
                 {screen.px(ui::kHeadingText), verdict.good ? palette.good : palette.text});

    const ui::TextStyle label{screen.px(ui::kNoteText), palette.muted};
    const ui::TextStyle figure{label.size, palette.text};
    draw_both_ends(painter, inner.row(0, 3), summary[0].label, label, summary[0].figure, figure);
    draw_both_ends(painter, inner.row(1, 3), summary[1].label, label, summary[1].figure, figure);
    const ui::Rect total = inner.row(2, 3).moved({0, screen.px(2)});
    painter.fill({total.x, total.y - screen.px(ui::kHairline), total.w, screen.px(ui::kHairline)},
                 palette.track);
    const ui::TextStyle strong{screen.px(ui::kLabelText), palette.highlight};
    draw_both_ends(painter, total, summary[2].label, strong, summary[2].figure, strong);
}

}  // namespace fruitdrop

#include "shell/art/panel.hpp"

#include <array>
#include <utility>

#include "base/translate.hpp"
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

std::string best_line(const ScoreCard& card) {
    if (card.best_caption.empty()) return "";
    return card.best.empty() ? tr("No best yet") : card.best_caption + " " + card.best;
}

ui::Color color_of(Tone tone, const ui::Palette& palette, ui::Color plain) {
    return std::array{plain, palette.good, palette.warning, palette.highlight}.at(
        static_cast<std::size_t>(tone));
}

ui::Rect open_card(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card) {
    ui::draw_card(painter, viewport, card);
    return card.inset(viewport.px(9, 20), std::min(viewport.px(7, 16), card.h / 10));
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
    const ui::Palette& palette = viewport.palette();
    ui::draw_card(painter, viewport, box);
    box = box.inset(viewport.px(12, 20), viewport.px(2, 5));
    if (!clock.empty()) {
        const int width = viewport.px(56, 76);
        ui::draw_line(painter, box.cut_right(width), clock, viewport.px(ui::kLeadText), palette.muted);
    }
    ui::draw_line(painter, box.cut_top(box.h * 3 / 5), title, viewport.px(20, 27), palette.text);
    const int size = viewport.px(ui::kCaptionText);
    ui::draw_line(painter, box, legible_part(painter, subtitle, size, box.w), size, palette.muted);
}

void draw_score_card(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card,
                     const ScoreCard& content, const Assets& assets) {
    const ui::Palette& palette = viewport.palette();
    ui::Rect lines = open_card(painter, viewport, card);
    const int bar_height = content.stars ? viewport.px(34, 44) : viewport.px(16, 22);
    ui::Rect bar;
    ui::Rect figure;
    ui::Rect caption;
    if (viewport.is_tall()) {
        if (content.has_bar) bar = lines.cut_bottom(bar_height);
        caption = lines.cut_top(viewport.px(ui::kCaptionLine));
        figure = lines.cut_left(lines.w * 2 / 5, viewport.px(ui::kGap));
    } else {
        figure = lines.cut_top(viewport.px(72, 100));
        caption = figure.cut_top(viewport.px(ui::kCaptionLine));
        if (content.has_bar) bar = lines.cut_top(bar_height, viewport.px(ui::kTinyGap));
    }
    ui::draw_line(painter, caption, content.caption, viewport.px(ui::kCaptionText), palette.muted);
    ui::draw_line(painter, figure, content.figure, viewport.px(64), palette.text);
    if (content.stars) {
        draw_star_bar(painter, viewport, assets, bar, *content.stars);
    } else if (content.has_bar) {
        ui::draw_bar(painter, bar.centred({bar.w, viewport.px(8, 12)}), content.share, palette.track,
                     palette.primary);
    }

    constexpr int kLines = 3;
    const int size = viewport.px(ui::kSmallText);
    std::string best = best_line(content);
    if (content.is_best_large)
        ui::draw_line(painter, lines.cut_top(lines.h * 3 / 5), std::exchange(best, ""), viewport.px(22, 30),
                      palette.highlight);
    const std::array<std::pair<std::string, ui::Color>, kLines> texts{
        {{best, palette.text},
         {content.status, palette.muted},
         {content.note, color_of(content.note_tone, palette, palette.muted)}}};
    const int count =
        static_cast<int>(std::ranges::count_if(texts, [](const auto& line) { return !line.first.empty(); }));
    lines = lines.at_most({lines.w, count * viewport.px(20, 25)});
    for (int index = 0; const auto& [text, color] : texts) {
        if (!text.empty()) ui::draw_line(painter, lines.row(index++, count), text, size, color);
    }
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

}  // namespace fruitdrop

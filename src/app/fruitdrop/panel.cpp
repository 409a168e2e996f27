#include "app/fruitdrop/panel.hpp"

#include "play/par.hpp"
#include "text/translate.hpp"
#include "ui/widgets.hpp"

namespace fruitdrop::app {
namespace {

ui::Rect open_card(ui::Painter& painter, const ui::Screen& screen, ui::Rect card) {
    ui::draw_card(painter, screen, card);
    return card.inset(screen.px(12, 22), std::min(screen.px(7, 16), card.h / 10));
}

/// Text at both ends of a line. The left gives way if they would meet.
void draw_both_ends(ui::Painter& painter, ui::Rect line, const std::string& left,
                    const ui::TextStyle& left_style, const std::string& right, ui::TextStyle right_style) {
    right_style.align = ui::Align::Right;
    const int right_width = painter.text(right, ui::Rect(line).cut_right(line.w * 3 / 5), right_style).w;
    if (right_width > 0) line.cut_right(right_width, left_style.size / 2);
    painter.text(left, line, left_style);
}

std::vector<Kind> kinds_in_play(const Game& game) {
    const KindCounts at_start = game.start().board.counts();
    std::vector<Kind> kinds;
    for (Kind kind = 1; kind <= kMostKinds; ++kind) {
        if (at_start.at(kind) > 0 || (game.style().refills && kind <= game.kinds())) kinds.push_back(kind);
    }
    return kinds;
}

}  // namespace

void draw_header(ui::Painter& painter, const ui::Screen& screen, ui::Rect box, const std::string& subtitle,
                 const std::string& clock) {
    draw_both_ends(painter, box.cut_top(box.h * 5 / 8), "Fruit Drop",
                   {screen.px(27, 38), screen.palette().text}, clock,
                   {screen.px(18, 22), screen.palette().muted});
    painter.text(subtitle, box, {screen.px(15, 17), screen.palette().muted});
}

void draw_score_card(ui::Painter& painter, const ui::Screen& screen, ui::Rect card,
                     const ScoreCard& content) {
    const ui::Palette& palette = screen.palette();
    ui::Rect inner = open_card(painter, screen, card);
    const ui::TextStyle caption{screen.px(13, 15), palette.muted};
    draw_both_ends(painter, inner.cut_top(screen.px(17, 20)), tr("SCORE"), caption, tr("YOUR BEST"), caption);

    const int small = screen.px(14, 16);
    draw_both_ends(painter, inner.cut_bottom(screen.px(18, 21), screen.px(3, 9)), content.status,
                   {small, palette.muted}, content.note, {small, content.note_color});

    const bool at_mark = content.mark && content.score >= *content.mark;
    const double share = content.mark ? 1.0 * content.score / std::max(1, *content.mark) : 0;
    ui::draw_bar(painter, inner.cut_bottom(screen.px(6, 10), screen.px(1, 3)), share, palette.track,
                 at_mark ? palette.good : palette.highlight);

    ui::Rect best = inner.cut_right(inner.w / 3, screen.px(6));
    painter.text(content.best ? std::to_string(*content.best) : "—", best.cut_top(screen.px(26, 32)),
                 {screen.px(20, 24), palette.text, ui::Align::Right});
    painter.text(std::to_string(content.score), inner,
                 {std::min(screen.px(54), inner.h * 4 / 5), palette.text});
}

void draw_counts_card(ui::Painter& painter, const ui::Screen& screen, ui::Rect card, const Game& game,
                      const Theme& theme, TileArt& art) {
    const ui::Palette& palette = screen.palette();
    ui::draw_card(painter, screen, card);
    const std::vector<Kind> kinds = kinds_in_play(game);
    const int columns = std::max(1, static_cast<int>(kinds.size()));
    const ui::Rect inner = card.inset(screen.px(6, 14), 0);
    const int side = std::min(screen.px(38, 52), inner.w / columns);
    const int number_height = screen.px(21, 27);
    art.prepare(theme, side);

    const KindCounts counts = game.board().counts();
    const bool more_to_come = game.style().refills && game.position().supply.left > 0;
    for (int index = 0; const Kind kind : kinds) {
        ui::Rect column =
            inner.column(index++, columns).at_most({inner.w, side + number_height + screen.px(3)});
        const ui::Rect place = column.cut_top(side, screen.px(3)).centred({side, side});
        art.draw(painter, std::array{Tile{kind, place.corner()}});

        const int count = counts.at(kind);
        if (count == 0) painter.fill(place, ui::faded(palette.card, 0.65));
        ui::TextStyle style{std::min(screen.px(16, 19), column.w * (count < 100 ? 7 : 5) / 11),
                            count == 0 ? palette.muted : palette.text, ui::Align::Centre};
        const bool stranded = count == 1 && !more_to_come;
        if (stranded) {
            painter.pill(column.at_most({side, number_height}), palette.warning);
            style.color = palette.card;
        }
        painter.text(stranded ? "1 !" : std::to_string(count), column.inset(1, 0), style);
    }
}

void draw_banner(ui::Painter& painter, const ui::Screen& screen, ui::Rect well, const std::string& text) {
    const int size = screen.px(40, 64);
    const ui::Extent words = painter.measure_text(text, size);
    const ui::Rect banner = well.centred({words.w + size, words.h + size / 4});
    // The end panel says the same, for a board too slim to hold this.
    if (!well.contains(banner)) return;
    painter.pill(banner, screen.palette().accent);
    painter.text(text, banner, {size, screen.palette().on_accent, ui::Align::Centre});
}

void draw_summary_card(ui::Painter& painter, const ui::Screen& screen, ui::Rect card, const Game& game,
                       const Verdict& verdict, std::string_view star_svg) {
    const ui::Palette& palette = screen.palette();
    const Outcome outcome = game.outcome();
    ui::Rect inner = open_card(painter, screen, card);
    ui::Rect heading = inner.cut_top(inner.h * 3 / 10);
    const int star_side = screen.px(20, 30);
    for (int star = kMostStars; star > 0 && verdict.stars; --star) {
        painter.sprite("star", star_svg, heading.cut_right(star_side, screen.px(2)).centre(), star_side,
                       star <= *verdict.stars ? palette.accent : palette.track);
    }
    heading.cut_right(screen.px(4));
    painter.text(verdict.heading, heading, {screen.px(20, 24), verdict.good ? palette.good : palette.text});

    const ui::TextStyle label{screen.px(15, 18), palette.muted};
    const ui::TextStyle figure{label.size, palette.text};
    const int groups = static_cast<int>(game.moves().size());
    draw_both_ends(painter, inner.row(0, 3), tr_count("{} group", "{} groups", groups), label,
                   std::to_string(outcome.points), figure);
    if (outcome.cleared) {
        draw_both_ends(painter, inner.row(1, 3),
                       outcome.bonus > 0 ? tr("Clearing bonus") : tr("Nothing left"), label,
                       fmt::format("+{}", outcome.bonus), figure);
    } else {
        draw_both_ends(painter, inner.row(1, 3), tr_count("{} fruit left", "{} fruits left", outcome.left),
                       label, outcome.penalty > 0 ? fmt::format("−{}", outcome.penalty) : "0", figure);
    }
    const ui::Rect total = inner.row(2, 3).moved({0, screen.px(2)});
    painter.fill({total.x, total.y - screen.px(1), total.w, screen.px(1)}, palette.track);
    const ui::TextStyle strong{screen.px(17, 20), palette.highlight};
    draw_both_ends(painter, total, tr("Final score"), strong, std::to_string(outcome.score), strong);
}

}  // namespace fruitdrop::app

#include "games/fruitdrop/view/popping/counts_card.hpp"

#include "base/join.hpp"
#include "games/fruitdrop/view/board/fruit_board.hpp"
#include "ui/widgets.hpp"

namespace fruitdrop {
namespace {

void draw_counts_card(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card,
                      const BoardInPlay& game, const Theme& theme, TileArt& art) {
    const ui::Palette& palette = viewport.palette();
    const std::vector<Kind> kinds = kinds_in_play(game);
    const int count_of_kinds = std::max(1, static_cast<int>(kinds.size()));
    const int columns =
        viewport.is_tall() ? count_of_kinds : std::min(count_of_kinds == 4 ? 2 : 3, count_of_kinds);
    const int rows = (count_of_kinds + columns - 1) / columns;
    const ui::Extent margin{viewport.px(6, 14), viewport.px(6, 12)};
    const int number_height = viewport.px(21, 27);
    const int side = std::min({viewport.px(38, 56), (card.w - 2 * margin.w) / columns,
                               (card.h - 2 * margin.h) / rows - number_height - viewport.px(ui::kTinyGap)});
    if (!viewport.is_tall())
        card.h = std::min(card.h, rows * (side + number_height + viewport.px(ui::kGap)) + 2 * margin.h);
    ui::draw_card(painter, viewport, card);
    const ui::Rect inner = card.inset(margin.w, margin.h);
    art.prepare(theme, side);

    const KindCounts counts = game.board.counts();
    const bool more_to_come = game.style.refills && game.position.supply.left > 0;
    for (int index = 0; const Kind kind : kinds) {
        // The last row is centred if it is not full.
        const int missing = index / columns == rows - 1 ? rows * columns - count_of_kinds : 0;
        ui::Rect column = inner.cell(index++, {columns, rows}, 0)
                              .moved({missing * inner.w / columns / 2, 0})
                              .at_most({inner.w, side + number_height + viewport.px(ui::kTinyGap)});
        const ui::Rect place = column.cut_top(side, viewport.px(ui::kTinyGap)).centred({side, side});
        art.draw(painter, std::array{Tile{kind, place.corner()}});

        const int count = counts.at(kind);
        if (count == 0) painter.fill(place, ui::faded(palette.card, 0.65));
        ui::TextStyle style{std::min(viewport.px(ui::kBodyText), column.w * (count < 100 ? 7 : 5) / 11),
                            count == 0 ? palette.muted : palette.text, ui::Align::Centre};
        const bool stranded = count == 1 && !more_to_come && !game.position.can_mix_kinds();
        if (stranded) {
            painter.pill(column.at_most({side, number_height}), palette.warning);
            style.color = palette.card;
        }
        painter.text(stranded ? "1 !" : std::to_string(count), column.inset(1, 0), style);
    }
}

}  // namespace

std::vector<Kind> kinds_in_play(const BoardInPlay& game) {
    const KindCounts at_start = game.start.board.counts();
    std::vector<Kind> kinds;
    for (Kind kind = 1; kind <= kMostKinds; ++kind) {
        if (at_start.at(kind) > 0 || (game.style.refills && kind <= game.start.supply.kinds))
            kinds.push_back(kind);
    }
    return kinds;
}

Card counts_card(const BoardInPlay& game, const Theme& theme, TileArt& art) {
    const KindCounts counts = game.board.counts();
    std::vector<std::string> words;
    for (const Kind kind : kinds_in_play(game))
        words.push_back(fmt::format("{}: {}", kind_in_words(kind, theme), counts.at(kind)));
    return {
        .words = words.empty() ? tr("Nothing left") : join(words, ", "),
        .picture = [game, &theme, &art](ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card) {
            draw_counts_card(painter, viewport, card, game, theme, art);
        }};
}

}  // namespace fruitdrop

#include "games/fruitdrop/view/popping/counts_card.hpp"

#include "base/join.hpp"
#include "games/fruitdrop/view/board/fruit_board.hpp"
#include "ui/widgets.hpp"

namespace fruitdrop {
namespace {

std::vector<Kind> kinds_in_play(const BoardInPlay& game) {
    const KindCounts at_start = game.start.board.counts();
    std::vector<Kind> kinds;
    for (Kind kind = 1; kind <= kMostKinds; ++kind) {
        if (at_start.at(kind) > 0 || (game.style.refills && kind <= game.start.supply.kinds))
            kinds.push_back(kind);
    }
    return kinds;
}

void draw_counts_card(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card,
                      const BoardInPlay& game, const Theme& theme, TileArt& art) {
    const ui::Palette& palette = viewport.palette();
    ui::draw_card(painter, viewport, card);
    const std::vector<Kind> kinds = kinds_in_play(game);
    const int columns = std::max(1, static_cast<int>(kinds.size()));
    const ui::Rect inner = card.inset(viewport.px(6, 14), 0);
    const int side = std::min(viewport.px(38, 52), inner.w / columns);
    const int number_height = viewport.px(21, 27);
    art.prepare(theme, side);

    const KindCounts counts = game.board.counts();
    const bool more_to_come = game.style.refills && game.position.supply.left > 0;
    for (int index = 0; const Kind kind : kinds) {
        ui::Rect column = inner.column(index++, columns)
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

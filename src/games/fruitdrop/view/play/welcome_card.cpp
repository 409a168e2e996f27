#include "games/fruitdrop/view/play/welcome_card.hpp"

#include <algorithm>
#include <array>

#include "base/translate.hpp"
#include "shell/art/panel.hpp"
#include "ui/widgets.hpp"

namespace fruitdrop {
namespace {

struct Example {
    Kind kind = kEmpty;
    int size = 0;
};

constexpr const char* kHowToPop = translatable("Pick two or more like fruits that touch.");
constexpr std::array kExamples{Example{1, 2}, Example{2, 4}, Example{3, 6}};

void draw_example(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect row, Example example,
                  const Rules& rules, const Theme& theme, TileArt& art) {
    painter.text(fmt::format("+{}", rules.points(example.size)), row.cut_right(viewport.px(30, 46)),
                 {viewport.px(ui::kNoteText), viewport.palette().highlight, ui::Align::Right});
    const int side = std::min(row.h - viewport.px(2), row.w / kExamples.back().size);
    art.prepare(theme, side);
    std::vector<Tile> tiles;
    for (int x = 0; x < example.size; ++x) {
        const Joins joins(
            [&](ui::Point step) { return step.y == 0 && x + step.x >= 0 && x + step.x < example.size; });
        tiles.push_back({example.kind, {row.x + x * side, row.centre().y - side / 2}, joins});
    }
    art.draw(painter, tiles);
}

void draw_welcome_card(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card, const Rules& rules,
                       const Theme& theme, TileArt& art) {
    const ui::Palette& palette = viewport.palette();
    card = card.at_most({card.w, viewport.px(340)});
    ui::Rect box = open_card(painter, viewport, card);
    const ui::Rect above = viewport.is_tall() ? box.cut_left(box.w / 2, viewport.px(ui::kWideGap))
                                              : box.cut_top(box.h * 32 / 100);
    const ui::Rect below = viewport.is_tall() ? ui::Rect{} : box.cut_bottom(box.h * 30 / 100);

    ui::draw_paragraph(painter, above, tr(kHowToPop),
                       {viewport.px(ui::kBodyText), palette.text, ui::Align::Centre});
    for (int index = 0; const Example& example : kExamples)
        draw_example(painter, viewport, box.row(index++, kExamples.size()), example, rules, theme, art);
    if (viewport.is_tall()) return;
    ui::draw_paragraph(painter, below, tr("Big groups pay far more, so let one kind pile up."),
                       {viewport.px(ui::kNoteText), palette.muted, ui::Align::Centre});
}

}  // namespace

Card welcome_card(const Rules& rules, const Theme& theme, TileArt& art) {
    return {
        .words = tr(kHowToPop),
        .picture = [rules, &theme, &art](ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card) {
            draw_welcome_card(painter, viewport, card, rules, theme, art);
        }};
}

}  // namespace fruitdrop

#include "shell/pages/strategy_page.hpp"

#include <algorithm>

namespace fruitdrop {

ui::Button strategy_button(AppContext& context, const GameEntry& entry) {
    return {"strategy", tr("Strategy"), ui::Action::Scores, [&] { context.show<StrategyPage>(entry); }};
}

void StrategyPage::draw_body(ui::Painter& painter, const ui::Viewport& viewport) {
    const int count = static_cast<int>(tips_.size());
    const int columns = viewport.is_tall() ? 2 : 3;
    const int rows = (count + columns - 1) / columns;
    for (int index = 0; const PictureCard& tip : tips_) {
        // A last row that is short stands in the middle.
        const int missing = index / columns == rows - 1 ? rows * columns - count : 0;
        ui::Rect card = body_.cell(index++, {columns, rows}, gap(viewport));
        card.x += missing * (card.w + gap(viewport)) / 2;
        ui::draw_card(painter, viewport, card);
        card = card.inset(viewport.px(8, 18), viewport.px(4, 10));
        painter.paragraph(tip.detail, card.cut_bottom(viewport.px(68, 72)),
                          {viewport.px(13, 17), viewport.palette().text, ui::Align::Centre});
        painter.text(tip.title, card.cut_bottom(viewport.px(22, 32)),
                     {viewport.px(17, 22), viewport.palette().highlight, ui::Align::Centre});
        tip.picture(painter, viewport, card);
    }
}

}  // namespace fruitdrop

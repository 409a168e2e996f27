#include "shell/art/picture_card.hpp"

#include <utility>

#include "ui/painter.hpp"

namespace fruitdrop {

ui::Button card_button(std::string id, const PictureCard& card, std::optional<ui::Action> key,
                       std::function<void()> press) {
    const auto face = [card](ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box) {
        const ui::Palette& palette = viewport.palette();
        const int sides = viewport.px(9, 20);
        box.cut_bottom(viewport.px(5, 12));
        if (!card.detail.empty()) {
            painter.text(card.detail, box.cut_bottom(viewport.px(18, 23)).inset(sides, 0),
                         {viewport.px(ui::kSmallText), palette.muted});
        }
        painter.text(card.title, box.cut_bottom(viewport.px(23, 32), viewport.px(3, 8)).inset(sides, 0),
                     {viewport.px(18, 25), palette.text});
        if (!card.is_filled) box.cut_top(viewport.px(4, 8));
        if (card.picture)
            card.picture(painter, viewport, card.is_filled ? box : box.inset(viewport.px(4, 8), 0));
    };
    return {
        .id = std::move(id), .label = card.title, .shortcut = key, .press = std::move(press), .face = face};
}

}  // namespace fruitdrop

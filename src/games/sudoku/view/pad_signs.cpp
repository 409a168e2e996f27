#include "games/sudoku/view/pad_signs.hpp"

#include "games/sudoku/view/sheet.hpp"

namespace fruitdrop::sudoku {

Sign digit_sign(Digit digit, int left) {
    return [=](ui::Painter& painter, const ui::Viewport& viewport, ui::Rect key, ui::Color ink) {
        constexpr double kSpent = 0.4;
        constexpr int kMostLeft = 9;
        // The count is drawn as dots, since a small number would look like a power of the digit.
        const int step = std::clamp((key.w - viewport.px(6, 12)) / kMostLeft, 2, viewport.px(7));
        key.cut_bottom(viewport.px(2, 5));
        ui::Rect pips = key.cut_bottom(std::max(2, step - 1))
                            .centred({std::max(0, left) * step - 1, std::max(2, step - 1)});
        for (int pip = 0; pip < left; ++pip)
            painter.pill(pips.cut_left(step - 1, 1), ui::faded(ink, 1 - kSpent));
        painter.text(std::to_string(digit), key,
                     {viewport.px(20, 28), left > 0 ? ink : ui::faded(ink, kSpent), ui::Align::Centre});
    };
}

Sign color_sign(Digit number) {
    return [=](ui::Painter& painter, const ui::Viewport& viewport, ui::Rect key, ui::Color /*ink*/) {
        painter.rounded(key.inset(viewport.px(3, 6)), viewport.px(5, 8), cell_color(number));
        painter.text(std::to_string(number), key,
                     {viewport.px(ui::kSmallText), ui::kDarkPalette.on_accent, ui::Align::Centre});
    };
}

Sign hold_sign(const Assets& assets) {
    return [&assets](ui::Painter& painter, const ui::Viewport& viewport, ui::Rect key, ui::Color ink) {
        const ui::Rect rest = key.inset(viewport.px(5, 10));
        painter.sprite("pin", assets.sprites.at("pin"), rest.centre(), std::min(rest.w, rest.h), ink);
    };
}

Sign palette_sign() {
    return [](ui::Painter& painter, const ui::Viewport& viewport, ui::Rect key, ui::Color /*ink*/) {
        const ui::Rect rest = key.inset(viewport.px(5, 10));
        const int side = std::min(rest.w, rest.h);
        for (int index = 0; index < 4; ++index) {
            painter.disc(rest.centred({side, side}).cell(index, {2, 2}, 0).centre(), side / 2,
                         cell_color(static_cast<Digit>(index + 1)));
        }
    };
}

}  // namespace fruitdrop::sudoku

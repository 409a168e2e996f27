#include "games/fruitdrop/view/board/group_label.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"

namespace fruitdrop {

std::string group_label(const Struck& struck) {
    return fmt::format("{} · +{}", struck.fruit.size(), struck.points);
}

std::optional<ui::Rect> place_label(ui::Extent size, const Group& group, const GridLayout& layout,
                                    int margin) {
    // The label is placed by the group's outermost cells, so that it holds still as the pointer moves.
    const auto farthest = [&](int dx, int dy) {
        return layout.rect_of(std::ranges::max(
            group, {}, [&](Cell cell) { return std::pair(cell.x * dx + cell.y * dy, cell); }));
    };
    const ui::Rect board_card = layout.card();
    const auto across = [&](ui::Rect cell) {
        return std::max(board_card.x, std::min(cell.centred(size).x, board_card.right() - size.w));
    };
    const auto down = [&](ui::Rect cell) {
        return std::max(board_card.y, std::min(cell.centred(size).y, board_card.bottom() - size.h));
    };
    const ui::Rect top = farthest(0, 1);
    const ui::Rect bottom = farthest(0, -1);
    const ui::Rect left = farthest(-1, 0);
    const ui::Rect right = farthest(1, 0);
    for (const ui::Point corner :
         {ui::Point{across(top), top.y - margin - size.h}, ui::Point{right.right() + margin, down(right)},
          ui::Point{left.x - margin - size.w, down(left)},
          ui::Point{across(bottom), bottom.bottom() + margin}}) {
        const ui::Rect place{corner.x, corner.y, size.w, size.h};
        if (board_card.contains(place)) return place;
    }
    return std::nullopt;
}

std::optional<ui::Rect> place_label(const std::string& text, const Group& group, const GridLayout& layout,
                                    const ui::Viewport& viewport) {
    // The widths are shares of the text's size. The dot with its two spaces is about as wide as a digit.
    constexpr double kDigitWidth = 0.62;
    constexpr double kLineHeight = 1.25;
    const int size = viewport.px(ui::kLabelText);
    const auto digits = static_cast<double>(std::ranges::count_if(text, is_digit) + 2);
    return place_label({ui::nearest(size * kDigitWidth * digits) + viewport.px(22, 36),
                        ui::nearest(size * kLineHeight) + viewport.px(9, 16)},
                       group, layout, viewport.px(5, 9));
}

void draw_group_label(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect place,
                      const std::string& text) {
    const ui::Palette& palette = viewport.palette();
    painter.pill(place, palette.card);
    painter.pill(place.inset(viewport.px(2, 3)), palette.text);
    painter.text(text, place, {viewport.px(ui::kLabelText), palette.card, ui::Align::Centre});
}

}  // namespace fruitdrop

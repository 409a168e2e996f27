#include "games/fruitdrop/view/board/group_label.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"

namespace fruitdrop {
namespace {

/// Returns whether `place` lies over a cell that is not empty in `cells`.
bool hides_any(ui::Rect place, const Board& cells, const GridLayout& layout) {
    const ui::Rect part = place.within(layout.grid());
    if (part.w <= 0 || part.h <= 0) return false;
    const Cell first = *layout.cell_at({part.x, part.bottom() - 1});
    const Cell last = *layout.cell_at({part.right() - 1, part.y});
    for (int x = first.x; x <= last.x; ++x) {
        for (int y = first.y; y <= last.y; ++y) {
            if (cells.at({x, y}) != kEmpty) return true;
        }
    }
    return false;
}

}  // namespace

std::string group_label(const Struck& struck) {
    return fmt::format("{} · +{}", struck.fruit.size(), struck.points);
}

std::optional<ui::Rect> place_label(ui::Extent size, const Group& group, const Group& in_sight,
                                    const GridLayout& layout, int margin) {
    Board is_kept(layout.size());
    for (const Group* cells : {&group, &in_sight}) {
        for (const Cell cell : *cells) is_kept.set(cell, 1);
    }
    // The order depends on the group alone, so that the label holds still as the pointer moves.
    Group from_top = group;
    std::ranges::sort(from_top, {}, [](Cell cell) { return std::pair(-cell.y, -cell.x); });
    for (const Cell cell : from_top) {
        const ui::Rect beside = layout.rect_of(cell);
        const ui::Point step{(beside.w + size.w) / 2 + margin, (beside.h + size.h) / 2 + margin};
        for (const ui::Point way : {ui::Point{0, -step.y}, {step.x, 0}, {-step.x, 0}, {0, step.y}}) {
            const ui::Rect place = beside.centred(size).moved(way).pushed_into(layout.card());
            if (layout.card().contains(place) && !hides_any(place, is_kept, layout)) return place;
        }
    }
    return std::nullopt;
}

std::optional<ui::Rect> place_label(const std::string& text, const Group& group, const Group& in_sight,
                                    const GridLayout& layout, const ui::Viewport& viewport) {
    // The widths are shares of the text's size. The dot with its two spaces is about as wide as a digit.
    constexpr double kDigitWidth = 0.62;
    constexpr double kLineHeight = 1.25;
    const int size = viewport.px(ui::kLabelText);
    const auto digits = static_cast<double>(std::ranges::count_if(text, is_digit) + 2);
    return place_label({ui::nearest(size * kDigitWidth * digits) + viewport.px(22, 36),
                        ui::nearest(size * kLineHeight) + viewport.px(9, 16)},
                       group, in_sight, layout, viewport.px(5, 9));
}

void draw_group_label(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect place,
                      const std::string& text) {
    const ui::Palette& palette = viewport.palette();
    painter.pill(place, palette.card);
    painter.pill(place.inset(viewport.px(2, 3)), palette.text);
    painter.text(text, place.inset(viewport.px(7, 10), 0),
                 {viewport.px(ui::kLabelText), palette.card, ui::Align::Centre});
}

}  // namespace fruitdrop

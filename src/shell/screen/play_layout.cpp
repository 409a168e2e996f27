#include "shell/screen/play_layout.hpp"

#include "shell/screen/ending_card.hpp"

namespace fruitdrop {
namespace {

constexpr ui::Length kPlayGap{6, 16};
constexpr ui::Length kHeaderHeight{46, 64};
constexpr ui::Length kToolSide{56, 84};
/// A round button's name hangs this far below it.
constexpr ui::Length kUnderTool{11, 14};
constexpr ui::Length kOfferHeight{38, 50};

constexpr ui::Length kEndingEnds{10, 22};
constexpr ui::Height kLargeOnEnding{46, 62};
constexpr ui::Height kSmallOnEnding{34, 44};
constexpr ui::Length kBetweenOnEnding{7, 12};
constexpr int kLargeButtons = 2;

int count_of(const Buttons& buttons) {
    return static_cast<int>(buttons.size());
}

std::vector<ui::Rect> grid_of(ui::Rect area, int count, int columns, int gap) {
    std::vector<ui::Rect> cells;
    cells.reserve(static_cast<std::size_t>(count));
    for (int index = 0; index < count; ++index)
        cells.push_back(area.cell(index, {columns, (count + columns - 1) / columns}, gap));
    return cells;
}

void place_header(PlayLayout& layout, ui::Rect row, int side_room, const ui::Viewport& viewport) {
    layout.header = row.inset(side_room, 0).at_most({viewport.px(480), row.h});
    layout.menu = row.cut_right(row.h - viewport.px(ui::kTinyGap));
}

void place_tools(PlayLayout& layout, ui::Rect row, int count, const ui::Viewport& viewport) {
    const int side = viewport.px(kToolSide);
    row.cut_bottom(viewport.px(kUnderTool));
    for (const ui::Rect cell : grid_of(row, count, count, 0))
        layout.tools.push_back(cell.centred({side, side + viewport.px(ui::kTinyGap)}));
}

/// The palette takes as few rows from the foot of the board's room as leave its keys large enough.
void place_palette(PlayLayout& layout, int count, const ui::Viewport& viewport) {
    const int spacing = viewport.px(3, 6);
    const int most_columns =
        std::max(1, (layout.board.w + spacing) / (viewport.px(viewport.is_tall() ? 48 : 28, 54) + spacing));
    const int rows = (count + most_columns - 1) / most_columns;
    const int columns = (count + rows - 1) / rows;
    const int step = std::min((layout.board.w + spacing) / columns, viewport.px(66));
    const ui::Rect area = layout.board.cut_bottom(rows * step - spacing, viewport.px(kPlayGap));
    layout.palette = grid_of(area.at_most({columns * step - spacing, area.h}), count, columns, spacing);
}

PlayLayout lay_out_wide(const Panel& panel, const ui::Viewport& viewport) {
    const int gap = viewport.px(kPlayGap);
    const int column = viewport.px(134, 226);
    ui::Rect area = viewport.area().inset(viewport.px(7, 24));
    area = area.at_most({area.h * 5 / 4 + 2 * (column + gap), area.h});

    PlayLayout layout;
    ui::Rect left = area.cut_left(column, gap);
    const ui::Rect top = area.cut_top(viewport.px(kHeaderHeight), gap * 3 / 4);
    place_header(layout, top.joined({left.x, top.y, 1, 1}), column + gap, viewport);
    ui::Rect right = area.cut_right(column, gap);
    layout.board = area;

    const int bar = panel.score.stars ? viewport.px(36, 46) : viewport.px(18, 24);
    const int score = panel.score.has_bar ? viewport.px(150, 208) + bar : viewport.px(124, 174);
    const bool is_note_left = !panel.keypad.empty();
    // The cards start level with the board, unless the window is so low that they need the header's row too.
    if (score + gap + viewport.px(panel.goals.empty() ? 190 : 400) <= area.h) left.cut_top(area.y - left.y);
    layout.score = left.cut_top(score, gap);
    layout.details = left.cut_top(std::min(left.h, viewport.px(480)));

    right.cut_top(viewport.px(ui::kSmallGap));
    place_tools(layout,
                right.cut_bottom(viewport.px(kToolSide) + viewport.px(kUnderTool) + viewport.px(4),
                                 gap + viewport.px(4)),
                count_of(panel.tools), viewport);
    const int spacing = viewport.px(8, 12);
    if (const int offers = count_of(panel.offers); offers > 0) {
        const int step = viewport.px(kOfferHeight) + spacing;
        // In a low window, two columns of buttons leave room for the note.
        const int columns = offers * step > right.h * 2 / 3 && offers % 2 == 0 ? 2 : 1;
        layout.offers =
            grid_of(right.cut_bottom(offers / columns * step - spacing, gap), offers, columns, spacing);
    }
    if (is_note_left)
        layout.keypad = grid_of(right.at_most({right.w, right.w * 4 / 3}), count_of(panel.keypad),
                                std::min(3, count_of(panel.keypad)), viewport.px(4, 8));
    layout.note = is_note_left ? layout.details : right;
    layout.messages = {.usual = layout.note, .overflow = layout.note};
    layout.messages.overflow.h = area.bottom() - layout.note.y;
    return layout;
}

PlayLayout lay_out_tall(const Panel& panel, const ui::Viewport& viewport) {
    const int gap = viewport.px(10);
    ui::Rect area = viewport.area().inset(viewport.px(12));
    area = area.at_most({area.w, area.w + viewport.px(520)});

    PlayLayout layout;
    const ui::Rect top = area.cut_top(viewport.px(54), gap);
    place_header(layout, top, top.h + gap, viewport);
    layout.details = area.cut_top(std::clamp(area.h / 6, viewport.px(116), viewport.px(150)), gap);
    layout.score = layout.details.cut_left(area.w * (panel.goals.empty() ? 50 : 36) / 100 - gap / 2, gap);

    const int tool = viewport.px(kToolSide);
    ui::Rect bottom = area.cut_bottom(tool + viewport.px(kUnderTool) + viewport.px(18), gap);
    const ui::Rect foot = bottom;
    place_tools(layout, bottom.cut_right(count_of(panel.tools) * (tool + viewport.px(20)), gap),
                count_of(panel.tools), viewport);
    const bool is_note_above = !panel.keypad.empty();
    if (const int offers = count_of(panel.offers); offers > 0) {
        ui::Rect row = bottom;
        if (!is_note_above)
            row =
                offers > 1 ? area.cut_bottom(viewport.px(48), gap) : bottom.cut_right(viewport.px(150), gap);
        layout.offers = grid_of(row.at_most({row.w, viewport.px(54)}), offers, offers, gap);
    }
    const int keys = count_of(panel.keypad);
    if (keys == 1) layout.keypad = {bottom};
    if (keys > 1)
        layout.keypad = grid_of(area.cut_bottom(std::min(area.h / 4, viewport.px(130)), gap), keys,
                                (keys + 1) / 2, viewport.px(ui::kSmallGap));
    layout.note = is_note_above ? layout.details : bottom;
    layout.messages = {.usual = layout.note, .overflow = foot, .text = layout.note};
    layout.messages.overflow.h += gap;
    layout.board = area;
    return layout;
}

/// The cards stand side by side where each can be wide enough, and otherwise lie one under the other.
void place_choice(PlayLayout& layout, int count, const ui::Viewport& viewport) {
    const int gap = viewport.px(kPlayGap);
    const bool is_roomy = layout.board.w >= count * viewport.px(215);
    ui::Rect area = layout.board.at_most({layout.board.w, viewport.px(is_roomy ? 600 : 720)});
    if (!is_roomy && !viewport.is_tall()) {
        // The buttons give way to the cards, and their keys still work.
        area.w = layout.menu.right() - area.x;
        layout.tools.clear();
    }
    layout.choice_heading = area.cut_top(std::min(area.h / 4 + gap, viewport.px(170)), gap);
    layout.choice = grid_of(area, count, is_roomy ? count : 1, gap);
}

int ending_height(const Panel& panel, const ui::Viewport& viewport) {
    const int between = viewport.px(kBetweenOnEnding);
    const bool has_small = count_of(panel.on_ending) > kLargeButtons;
    return 2 * viewport.px(kEndingEnds) + EndingCard::height_of(*panel.ending, viewport) + between +
           viewport.px(kLargeOnEnding) + (has_small ? between + viewport.px(kSmallOnEnding) : 0);
}

void fill_ending(PlayLayout& layout, ui::Rect card, const Panel& panel, const ui::Viewport& viewport) {
    const int between = viewport.px(kBetweenOnEnding);
    layout.ending = card;
    ui::Rect inner = card.inset(std::min(viewport.px(26), card.w / 20), viewport.px(kEndingEnds));
    const int large = std::min(kLargeButtons, count_of(panel.on_ending));
    const int small = count_of(panel.on_ending) - large;
    const ui::Rect small_row =
        small > 0 ? inner.cut_bottom(viewport.px(kSmallOnEnding), between) : ui::Rect{};
    layout.on_ending = grid_of(inner.cut_bottom(viewport.px(kLargeOnEnding), between), large, large, between);
    for (const ui::Rect cell : grid_of(small_row, small, small, between)) layout.on_ending.push_back(cell);
    layout.ending_words = inner;
}

}  // namespace

PlayLayout lay_out_play(const Panel& panel, const ui::Viewport& viewport) {
    PlayLayout layout = viewport.is_tall() ? lay_out_tall(panel, viewport) : lay_out_wide(panel, viewport);
    if (!panel.palette.empty()) place_palette(layout, count_of(panel.palette), viewport);
    if (!panel.choice.cards.empty()) place_choice(layout, count_of(panel.choice.cards), viewport);
    return layout;
}

void place_ending_over(PlayLayout& layout, const Panel& panel, const ui::Viewport& viewport) {
    const int height = ending_height(panel, viewport);
    ui::Rect area = layout.board;
    if (viewport.is_tall()) area.h = viewport.area().bottom() - viewport.px(12) - area.y;
    // A card with nothing to keep in sight stands a little above the middle, and any other at the top.
    const bool is_free = panel.ending->evidence && panel.ending->evidence->empty();
    if (is_free) area.cut_top(std::max(0, area.h - height) / 3);
    fill_ending(layout, area.cut_top(std::min(height, area.h)).at_most({viewport.px(340, 520), height}),
                panel, viewport);
}

void place_ending_beside(PlayLayout& layout, const Panel& panel, const ui::Viewport& viewport) {
    const int gap = viewport.px(kPlayGap);
    const int height = ending_height(panel, viewport);
    ui::Rect area = layout.board;
    if (!viewport.is_tall()) {
        area.w = layout.menu.right() - area.x;
        const ui::Rect column = area.cut_right(viewport.px(256, 400), gap);
        fill_ending(layout, column.at_most({column.w, height}), panel, viewport);
    } else {
        area.h = viewport.area().bottom() - viewport.px(12) - area.y;
        if (area.h < height * 3 / 2) {
            // The ending card says all that the figures do, so they give way to the board.
            area = area.joined(layout.score);
            layout.score.h = layout.details.h = 0;
        }
        fill_ending(
            layout,
            area.cut_bottom(std::min(height, area.h * 2 / 3), gap).at_most({viewport.px(520), height}), panel,
            viewport);
    }
    layout.board = area;
    // The card has taken the note's place, and the top of a finished board has the least to show.
    layout.messages = {.usual = area, .overflow = area};
}

}  // namespace fruitdrop

#include "shell/screen/play_layout.hpp"

namespace fruitdrop {
namespace {

constexpr ui::Length kHeaderHeight{54, 76};

PlayLayout lay_out_wide(const PlayNeeds& needs, const ui::Viewport& viewport) {
    const int gap = viewport.px(7, 14);
    const int button_height = viewport.px(42, 56);
    const int panel_width = viewport.px(226, 324);
    const int beside_board = viewport.px(10, 32);
    const int least_for_messages = viewport.px(38);
    ui::Rect area = viewport.area().inset(viewport.px(10, 34));

    // The board and the panel are centred together.
    const ui::Rect card = needs.card_in({0, 0, area.w - panel_width - beside_board, area.h});
    area = area.at_most({card.w + beside_board + panel_width, std::max(card.h, viewport.px(720))});
    const ui::Rect whole_panel = area.cut_right(panel_width, beside_board);
    ui::Rect panel = whole_panel;

    PlayLayout layout{.board = area};
    layout.header = panel.cut_top(viewport.px(kHeaderHeight), gap);
    layout.score = panel.cut_top(needs.has_stars ? viewport.px(120, 176) : viewport.px(100, 158), gap);
    const int details_height = viewport.px(70, needs.details_units);
    layout.summary = panel.cut_top(details_height + gap + button_height, gap);
    layout.details = layout.summary;
    if (needs.has_tools) {
        const ui::Rect row = layout.details.cut_bottom(button_height, gap);
        layout.tools = {row.column(0, 2, gap), row.column(1, 2, gap)};
    }
    for (int index = 0; index < needs.button_count; index += 2) {
        const bool is_last = index + 2 == needs.button_count;
        const ui::Rect row =
            is_last ? panel.cut_bottom(button_height, gap) : panel.cut_top(button_height, gap);
        for (const int column : {0, 1}) layout.buttons.push_back(row.column(column, 2, gap));
    }
    const bool is_full = panel.h < least_for_messages;
    layout.messages = {
        .usual = is_full ? layout.header : panel, .overflow = whole_panel, .text = layout.header};
    return layout;
}

PlayLayout lay_out_tall(const PlayNeeds& needs, const ui::Viewport& viewport) {
    const int gap = viewport.px(10);
    const int button_height = viewport.px(52);
    const int cards_height = viewport.px(136);
    const int panel_height = cards_height + 2 * (gap + button_height);
    const int beside_board = viewport.px(kHeaderHeight) + panel_height + 2 * gap;
    ui::Rect area = viewport.area().inset(viewport.px(ui::kWideGap));

    const ui::Rect card = needs.card_in({0, 0, area.w, area.h - beside_board});
    area = area.at_most({std::max(card.w, viewport.px(660)), card.h + beside_board});
    PlayLayout layout;
    layout.messages.usual = area.cut_top(viewport.px(kHeaderHeight), gap);
    layout.header = layout.messages.usual.cut_left(area.w / 2, gap);
    ui::Rect panel = layout.messages.overflow = area.cut_bottom(panel_height, gap);
    layout.board = area;

    layout.details = panel.cut_top(cards_height, gap);
    layout.score = layout.details.cut_left(panel.w / 2 - gap / 2, gap);
    layout.summary = layout.details;
    const int tool_count = needs.has_tools ? 2 : 0;
    const int columns = (tool_count + needs.button_count) / 2;
    for (int index = 0; index < 2 * columns; ++index) {
        const ui::Rect place = panel.row(index / columns, 2, gap).column(index % columns, columns, gap);
        (index < tool_count ? layout.tools.begin()[index] : layout.buttons.emplace_back()) = place;
    }
    return layout;
}

}  // namespace

PlayLayout lay_out_play(const PlayNeeds& needs, const ui::Viewport& viewport) {
    return viewport.is_tall() ? lay_out_tall(needs, viewport) : lay_out_wide(needs, viewport);
}

}  // namespace fruitdrop

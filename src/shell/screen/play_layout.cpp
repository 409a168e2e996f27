#include "shell/screen/play_layout.hpp"

namespace fruitdrop::app {
namespace {

struct Metrics {
    explicit Metrics(const ui::Screen& screen)
        : margin(screen.px(10, 34)),
          gap(screen.px(7, 14)),
          header(screen.px(54, 76)),
          score(screen.px(100, 158)),
          summary(screen.px(118, 164)),
          button(screen.px(42, 56)),
          messages(screen.px(38)) {}

    int margin;
    int gap;
    int header;
    int score;
    int summary;
    int button;
    /// The least height that is worth giving to messages.
    int messages;
};

ui::Rect over_the_board(ui::Rect well, const ui::Screen& screen) {
    const int width = std::max(well.w - screen.px(16), screen.px(300));
    return {std::max(0, well.centre().x - width / 2), std::max(screen.px(8), well.y - screen.px(46)), width,
            screen.px(130)};
}

PlayLayout lay_out_wide(const PlayNeeds& needs, const ui::Screen& screen) {
    const Metrics m(screen);
    const int panel_width = screen.px(226, 324);
    const int beside_board = screen.px(10, 32);
    ui::Rect area = screen.area().inset(m.margin);

    // The board and the panel are centred together.
    const ui::Rect well = needs.well_in({0, 0, area.w - panel_width - beside_board, area.h});
    area = area.at_most({well.w + beside_board + panel_width, std::max(well.h, screen.px(720))});
    ui::Rect panel = area.cut_right(panel_width, beside_board);

    PlayLayout layout{.board = area};
    layout.header = panel.cut_top(m.header, m.gap);
    layout.score = panel.cut_top(m.score, m.gap);
    layout.details = panel.cut_top(needs.over ? m.summary : screen.px(70, needs.details_units), m.gap);
    const auto add_pair = [&](ui::Rect row) {
        for (const int column : {0, 1}) layout.buttons.push_back(row.column(column, 2, m.gap));
    };
    for (int pair = 1; pair < needs.button_pairs; ++pair) add_pair(panel.cut_top(m.button, m.gap));
    add_pair(panel.cut_bottom(m.button, m.gap));
    layout.messages = panel.h >= m.messages ? panel : over_the_board(needs.well_in(area), screen);
    return layout;
}

PlayLayout lay_out_tall(const PlayNeeds& needs, const ui::Screen& screen) {
    Metrics m(screen);
    m.gap = screen.px(10);
    m.button = screen.px(52);
    const int cards = screen.px(136);
    const int panel_height = cards + 2 * (m.gap + m.button);
    const int beside_board = m.header + panel_height + 2 * m.gap;
    ui::Rect area = screen.area().inset(screen.px(14));

    const ui::Rect well = needs.well_in({0, 0, area.w, area.h - beside_board});
    area = area.at_most({std::max(well.w, screen.px(660)), well.h + beside_board});
    PlayLayout layout;
    layout.messages = area.cut_top(m.header, m.gap);
    layout.header = layout.messages.cut_left(area.w / 2, m.gap);
    ui::Rect panel = area.cut_bottom(panel_height, m.gap);
    layout.board = area;

    layout.details = panel.cut_top(cards, m.gap);
    layout.score = layout.details.cut_left(panel.w / 2 - m.gap / 2, m.gap);
    for (const int count : {needs.button_pairs, needs.button_pairs}) {
        const ui::Rect row = panel.cut_top(m.button, m.gap);
        for (int column = 0; column < count; ++column)
            layout.buttons.push_back(row.column(column, count, m.gap));
    }
    return layout;
}

}  // namespace

PlayLayout lay_out_play(const PlayNeeds& needs, const ui::Screen& screen) {
    return screen.is_tall() ? lay_out_tall(needs, screen) : lay_out_wide(needs, screen);
}

}  // namespace fruitdrop::app

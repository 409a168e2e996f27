#include "shell/pages/levels_page.hpp"

#include "store/queries.hpp"

namespace fruitdrop {

void LevelsPage::update() {
    if (store_has_changed()) solved_ = context().profile.store().read(store::solved_levels);
}

void LevelsPage::lay_out_body(ui::Rect body, const ui::Screen& screen) {
    constexpr int kColumns = 10;
    const auto opener = [this](int number) {
        return [this, number] { game_.act(&Session::play_level, number); };
    };
    int next = 1;
    while (next < count_ && solved_.contains(next)) ++next;

    const ui::Rect top = body.cut_top(screen.px(ui::kMainButtonHeight), gap(screen));
    form().add(top.column(0, 2, gap(screen)), ui::Button{.label = tr("Play puzzle {}", next),
                                                         .shortcut = ui::Action::Levels,
                                                         .press = opener(next),
                                                         .primary = true});
    progress_box_ = top.column(1, 2, gap(screen));

    const int spacing = screen.px(ui::kCellGap);
    for (int index = 0; index < count_; ++index) {
        form().add(body.row(index / kColumns, (count_ + kColumns - 1) / kColumns, spacing)
                       .column(index % kColumns, kColumns, spacing),
                   ui::Button{.label = std::to_string(index + 1),
                              .press = opener(index + 1),
                              .primary = solved_.contains(index + 1)});
    }
}

void LevelsPage::draw_body(ui::Painter& painter, const ui::Screen& screen) {
    ui::draw_note(painter, screen, progress_box_, tr("{} of {} solved", solved_.size(), count_),
                  {screen.px(ui::kLeadText), screen.palette().highlight, ui::Align::Centre});
}

}  // namespace fruitdrop

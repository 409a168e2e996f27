#include "shell/screen/page.hpp"

#include "base/translate.hpp"
#include "shell/screen/game_screen.hpp"

namespace fruitdrop {

Page::Page(AppContext& context, std::string title, ui::Extent most_units)
    : context_(context), title_(std::move(title)), most_units_(most_units) {
    form_.set_focus(0);
}

std::string Page::place() const {
    return context_.screens.game().place();
}

bool Page::store_has_changed() {
    const bool changed = std::exchange(seen_, context_.profile.store().revision()) != seen_;
    context_.needs_layout |= changed;
    return changed;
}

void Page::lay_out(const ui::Viewport& viewport) {
    const int header_height = viewport.px(ui::Height{42, 52});
    const int below_header = viewport.px(10, 22);
    const int sheet_margin = viewport.px(9, 24);
    const ui::Rect usable = viewport.area().inset(viewport.px(3, 20) + sheet_margin);
    ui::Extent most{viewport.px(most_units_.w), viewport.px(most_units_.h)};
    // A tall window makes up in height for the width that it lacks.
    if (viewport.is_tall() && usable.w < most.w) most.h = most.h * most.w / usable.w;
    ui::Rect page = usable.at_most({most.w, most.h + header_height + below_header});
    sheet_ = page.inset(-sheet_margin);
    title_box_ = page.cut_top(header_height, below_header);

    // Messages go below the page if there is room, and otherwise over its foot.
    const int message_height = viewport.px(62);
    const int message_top =
        std::min(sheet_.bottom() + gap(viewport), viewport.area().bottom() - message_height);
    message_areas_ = {.usual = {page.x, message_top, page.w, viewport.area().bottom() - message_top},
                      .overflow = page};

    form_.clear();
    if (!has_back_button()) return lay_out_body(page, viewport);
    const ui::Rect back =
        title_box_.cut_right(viewport.px(viewport.is_tall() ? 100 : 135, 150), gap(viewport));
    lay_out_body(page, viewport);
    form_.add(back, ui::Button{"back", tr("Back"), ui::Action::Back, [this] { context_.screens.pop(); }});
}

void Page::add_to_header(const ui::Button& button, const ui::Viewport& viewport) {
    form_.add(title_box_.cut_right(viewport.px(viewport.is_tall() ? 120 : 160, 200), gap(viewport)), button);
}

void Page::add_grid(std::span<const ui::Button> buttons, ui::Rect area, ui::Extent cells, int spacing) {
    for (int index = 0; const ui::Button& button : buttons)
        form_.add(area.cell(index++, cells, spacing), button);
}

void Page::add_row(std::span<const ui::Button> buttons, ui::Rect area, const ui::Viewport& viewport) {
    add_grid(buttons, area, {static_cast<int>(buttons.size()), 1}, gap(viewport));
}

void Page::add_rows(std::span<const ui::Widget> widgets, ui::Rect area, const ui::Viewport& viewport) {
    const int count = static_cast<int>(widgets.size());
    for (int row = 0; const ui::Widget& widget : widgets)
        form_.add(area.row(row++, count, gap(viewport)), widget);
}

void Page::draw(ui::Painter& painter, const ui::Viewport& viewport) {
    if (has_sheet()) ui::draw_sheet(painter, viewport, sheet_);
    painter.text(title_, title_box_, {viewport.px(ui::kTitleText), viewport.palette().text});
    draw_body(painter, viewport);
    form_.draw(painter, shows_keys() ? viewport.with_keys() : viewport);
}

std::string titled_for_game(const GameScreen& game, const std::string& title) {
    return tr(game.entry().type.facts.title) + " · " + title;
}

}  // namespace fruitdrop

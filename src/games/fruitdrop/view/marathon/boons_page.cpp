#include "games/fruitdrop/view/marathon/boons_page.hpp"

namespace fruitdrop {

BoonsPage::BoonsPage(AppContext& context, std::vector<Charm> charms)
    : Page(context, tr("Boons"), {760, 480}), charms_(std::move(charms)) {}

void BoonsPage::lay_out_body(ui::Rect body, const ui::Viewport& viewport) {
    constexpr int kFewestColumns = 6;
    constexpr int kMostRows = 3;
    card_ = body.cut_bottom(viewport.px(130, 170), gap(viewport));
    Buttons buttons;
    for (const Charm& charm : charms_) {
        const auto face = [&charm](ui::Painter& painter, const ui::Viewport& within, ui::Rect box) {
            charm.picture(painter, within, box.inset(within.px(4, 8)));
        };
        buttons.push_back({.id = charm.id,
                           .label = charm.name,
                           .press = [this, index = buttons.size()] { chosen_ = index; },
                           .face = face});
    }
    const int count = static_cast<int>(buttons.size());
    const int columns = std::min(count, std::max(kFewestColumns, (count + kMostRows - 1) / kMostRows));
    const int rows = (count + columns - 1) / columns;
    const int side = std::min({body.w / columns, body.h / rows, viewport.px(150)});
    add_grid(buttons, body.centred({columns * side, rows * side}), {columns, rows}, gap(viewport));
}

void BoonsPage::update() {
    if (const std::size_t focus = form().focus().value_or(chosen_); focus < charms_.size()) chosen_ = focus;
}

void BoonsPage::draw_body(ui::Painter& painter, const ui::Viewport& viewport) {
    Charm charm = charms_.at(chosen_);
    if (!charm.figure.empty()) charm.sentence += " " + tr("So far: {}", charm.figure);
    ui::draw_card(painter, viewport, card_);
    draw_charm(painter, viewport, card_, charm);
}

}  // namespace fruitdrop

#include "shell/pages/home_page.hpp"

#include <array>
#include <utility>

#include "shell/art/tile_art.hpp"
#include "shell/pages/home_cards.hpp"
#include "shell/screen/game_buttons.hpp"

namespace fruitdrop {

void HomePage::handle(const ui::Input& input, const ui::Viewport& viewport) {
    const auto* command = std::get_if<ui::Command>(&input);
    if (!form().handle(input, viewport) && command != nullptr) context().request = command->action;
}

void HomePage::update() {
    const bool is_new_day = std::exchange(today_, context().profile.today()) != today_;
    const bool is_new_language = std::exchange(language_, context().settings().language) != language_;
    if (!store_has_changed() && !is_new_day && !is_new_language) return;
    cards_ = home_cards(context());
    context().needs_layout = true;
}

void HomePage::add_cards(ui::Rect area, const ui::Viewport& viewport) {
    constexpr int kAbove = 3;
    const int spacing = viewport.px(7, 18);
    const int count = static_cast<int>(cards_.size());
    if (viewport.is_tall()) return add_grid(cards_, area, {2, (count + 1) / 2}, spacing);
    ui::Rect above = area.cut_top(area.h * 11 / 20, spacing);
    const ui::Rect left = above.cut_left(area.w * viewport.px(30, 26) / viewport.px(100), spacing);
    const ui::Rect right = above.cut_right(area.column(0, kAbove, spacing).w, spacing);
    const std::array places{left, above, right};
    for (int index = 0; const ui::Button& card : cards_) {
        form().add(
            index < kAbove ? places.begin()[index] : area.column(index - kAbove, count - kAbove, spacing),
            card);
        ++index;
    }
}

void HomePage::lay_out_body(ui::Rect body, const ui::Viewport& viewport) {
    using ui::Action;
    logo_box_ = header()
                    .joined(body.cut_top(viewport.px(1, 14)))
                    .inset(0, -viewport.px(4, 10))
                    .moved({0, -viewport.px(4, 14)});
    const Buttons links{request_button(context(), "progress", tr("Progress"), Action::Progress),
                        request_button(context(), "open", tr("Open"), Action::Load),
                        request_button(context(), "help", tr("How to play"), Action::Help),
                        request_button(context(), "settings", tr("Settings"), Action::Settings),
                        request_button(context(), "quit", tr("Quit"), Action::Quit)};
    const ui::Rect row = body.cut_bottom(viewport.px(ui::kRowHeight), viewport.px(7, 18));
    add_cards(body, viewport);
    add_grid(links, row, {static_cast<int>(links.size()), 1}, viewport.px(7, 18));
}

void HomePage::draw_body(ui::Painter& painter, const ui::Viewport& viewport) {
    const ui::Lettering style{viewport.px(40, 68), ui::rgb(0xfff28a), ui::rgb(0xff9d22)};
    const int width = painter.measure_text("Fruit Drop", style.size).w + style.size / 3;
    // The logo is the same in every theme.
    const Theme& fruit = context().assets.themes.all().front();
    ui::Rect box = logo_box_;
    const int side = style.size;
    draw_fruit_icon(painter, fruit, 1, box.cut_left(side));
    painter.lettering("Fruit Drop", box.cut_left(width).centre(), viewport.area(), style);
    draw_fruit_icon(painter, fruit, 2, box.cut_left(side));
}

}  // namespace fruitdrop

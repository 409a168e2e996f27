#include "shell/pages/home_page.hpp"

#include <array>
#include <utility>

#include "shell/art/icons.hpp"
#include "shell/pages/home_cards.hpp"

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
    icon_box_ = header().cut_left(header().h, gap(viewport));
    const std::array<std::pair<std::string, Action>, 5> links{{{tr("Progress"), Action::Progress},
                                                               {tr("Open"), Action::Load},
                                                               {tr("How to play"), Action::Help},
                                                               {tr("Settings"), Action::Settings},
                                                               {tr("Quit"), Action::Quit}}};
    const ui::Rect row = body.cut_bottom(viewport.px(ui::kRowHeight), viewport.px(7, 18));
    add_cards(body, viewport);
    for (int index = 0; const auto& [label, action] : links) {
        form().add(row.column(index++, links.size(), viewport.px(7, 18)),
                   ui::Button{.label = label,
                              .shortcut = action,
                              .press = [this, wanted = action] { context().request = wanted; },
                              .hides_key_if_narrow = true});
    }
}

void HomePage::draw_body(ui::Painter& painter, const ui::Viewport& /*viewport*/) {
    draw_icon(painter, context().assets, "icon", icon_box_, ui::kWhite);
}

}  // namespace fruitdrop

#include "shell/pages/menu_page.hpp"

#include "shell/pages/navigation.hpp"
#include "shell/screen/game_buttons.hpp"

namespace fruitdrop {
namespace {

constexpr int kMenuColumns = 2;

Buttons menu_buttons(GameScreen& game) {
    using ui::Action;
    AppContext& context = game.context();
    Buttons buttons = game.view().panel().menu;
    // The links are about dealt boards, so a level's menu does without them.
    if (!game.session().is_level()) std::ranges::copy(links_of(game), std::back_inserter(buttons));
    buttons.insert(buttons.end(), {request_button(context, "help", tr("How to play"), Action::Help),
                                   request_button(context, "settings", tr("Settings"), Action::Settings),
                                   {"home", tr("Home"), Action::Home, [&context] { toggle_home(context); }}});
    for (ui::Button& button : buttons) {
        button.press = [&context, press = button.press] {
            context.screens.pop();
            press();
        };
    }
    return buttons;
}

int menu_rows(const Buttons& buttons) {
    return (static_cast<int>(buttons.size()) + kMenuColumns - 1) / kMenuColumns;
}

}  // namespace

MenuPage::MenuPage(AppContext& context)
    : Page(context, tr("Menu"), {560, 70 * menu_rows(menu_buttons(context.screens.game()))}) {
    form().set_focus(menu_buttons(context.screens.game()).size());
}

void MenuPage::handle(const ui::Input& input, const ui::Viewport& viewport) {
    const auto* command = std::get_if<ui::Command>(&input);
    if (command != nullptr && command->action == ui::Action::Menu) return context().screens.pop();
    Page::handle(input, viewport);
}

void MenuPage::lay_out_body(ui::Rect body, const ui::Viewport& viewport) {
    const Buttons buttons = menu_buttons(context().screens.game());
    const int spacing = viewport.px(10, 16);
    const int rows = menu_rows(buttons);
    // A last button that stands alone takes the whole row.
    const std::size_t paired = buttons.size() - buttons.size() % kMenuColumns;
    add_grid(std::span(buttons).first(paired), body, {kMenuColumns, rows}, spacing);
    if (paired < buttons.size()) form().add(body.row(rows - 1, rows, spacing), buttons.back());
}

}  // namespace fruitdrop

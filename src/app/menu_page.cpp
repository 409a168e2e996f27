#include "app/menu_page.hpp"

#include "app/fruitdrop/help_page.hpp"
#include "app/fruitdrop/new_game_page.hpp"
#include "app/messages_page.hpp"
#include "app/settings_page.hpp"
#include "text/translate.hpp"

namespace fruitdrop::app {

std::vector<ui::Button> menu_entries(Shell& shell) {
    using ui::Action;
    return {
        {tr("Choose a game"), Action::ChooseGame, [&] { shell.show<NewGamePage>(); }},
        {tr("How to play"), Action::Help, [&] { shell.show<HelpPage>(); }},
        {tr("Settings"), Action::Settings, [&] { shell.show<SettingsPage>(); }},
        {tr("Recent messages"), Action::Messages, [&] { shell.show<MessagesPage>(); }},
        {tr("Quit"), Action::Quit, [&] { shell.quitting = true; }},
    };
}

MenuPage::MenuPage(Shell& shell) : Page(shell, tr("Menu"), {440, 340}) {}

void MenuPage::arrange_body(ui::Rect body, const ui::Screen& screen) {
    const std::vector<ui::Button> entries = menu_entries(shell());
    add_rows(std::vector<ui::Widget>(entries.begin(), entries.end()), body, screen);
}

}  // namespace fruitdrop::app

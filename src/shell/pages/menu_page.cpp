#include "shell/pages/menu_page.hpp"

#include "base/translate.hpp"
#include "shell/pages/games_page.hpp"
#include "shell/pages/messages_page.hpp"
#include "shell/pages/settings_page.hpp"
#include "shell/pages/sharing.hpp"

namespace fruitdrop::app {

std::vector<ui::Button> menu_entries(Shell& shell) {
    using ui::Action;
    std::vector<ui::Button> entries = shell.scenes.game().menu();
    const std::vector<ui::Button> everywhere{
        {tr("More puzzles"), Action::MorePuzzles, [&] { shell.show<MorePuzzlesPage>(); }},
        {tr("Settings"), Action::Settings, [&] { shell.show<SettingsPage>(); }},
        {tr("Copy to share"), Action::Copy, shell.on_the_board([&] { copy_game(shell); })},
        {tr("Paste a game"), Action::Paste, shell.on_the_board([&] { paste_game(shell); })},
        {tr("Save as a file"), Action::Save, shell.on_the_board([&] { save_game_file(shell); })},
        {tr("Recent messages"), Action::Messages, [&] { shell.show<MessagesPage>(); }},
        {tr("Quit"), Action::Quit, [&] { shell.quitting = true; }},
    };
    entries.insert(entries.end(), everywhere.begin(), everywhere.end());
    return entries;
}

MenuPage::MenuPage(Shell& shell) : Page(shell, tr("Menu"), {720, 480}) {}

void MenuPage::arrange_body(ui::Rect body, const ui::Screen& screen) {
    const std::vector<ui::Button> entries = menu_entries(shell());
    const int rows = static_cast<int>(entries.size() + 1) / 2;
    for (int index = 0; const ui::Button& entry : entries) {
        form().add(body.column(index / rows, 2, gap(screen)).row(index % rows, rows, gap(screen)), entry);
        ++index;
    }
}

}  // namespace fruitdrop::app

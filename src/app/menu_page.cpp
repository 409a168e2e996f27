#include "app/menu_page.hpp"

#include "app/fruitdrop/daily_page.hpp"
#include "app/fruitdrop/help_page.hpp"
#include "app/fruitdrop/new_game_page.hpp"
#include "app/fruitdrop/puzzles_page.hpp"
#include "app/fruitdrop/scores_page.hpp"
#include "app/fruitdrop/sharing.hpp"
#include "app/messages_page.hpp"
#include "app/settings_page.hpp"
#include "text/translate.hpp"

namespace fruitdrop::app {

std::vector<ui::Button> menu_entries(Shell& shell) {
    using ui::Action;
    // These show their result on the play screen.
    const auto on_the_board = [&](void (*act)(Shell&)) {
        return [&shell, act] {
            shell.scenes.pop_all();
            act(shell);
        };
    };
    return {
        {tr("Choose a game"), Action::ChooseGame, [&] { shell.show<NewGamePage>(); }},
        {tr("Daily board"), Action::Daily, [&] { shell.show<DailyPage>(); }},
        {tr("Puzzles"), Action::Puzzles, [&] { shell.show<PuzzlesPage>(); }},
        {tr("Earlier game"), Action::PreviousGame,
         on_the_board([](Shell& it) { it.session().return_to_earlier_game(); }),
         shell.session().has_earlier_game()},
        {tr("Scores"), Action::Scores, [&] { shell.show<ScoresPage>(); }},
        {tr("How to play"), Action::Help, [&] { shell.show<HelpPage>(); }},
        {tr("Settings"), Action::Settings, [&] { shell.show<SettingsPage>(); }},
        {tr("Copy to share"), Action::Copy, on_the_board(copy_game)},
        {tr("Paste a game"), Action::Paste, on_the_board(paste_game)},
        {tr("Save as a file"), Action::Save, on_the_board(save_game_file)},
        {tr("Recent messages"), Action::Messages, [&] { shell.show<MessagesPage>(); }},
        {tr("Quit"), Action::Quit, [&] { shell.quitting = true; }},
    };
}

MenuPage::MenuPage(Shell& shell) : Page(shell, tr("Menu"), {720, 410}) {}

void MenuPage::arrange_body(ui::Rect body, const ui::Screen& screen) {
    const std::vector<ui::Button> entries = menu_entries(shell());
    const int rows = static_cast<int>(entries.size() + 1) / 2;
    for (int index = 0; const ui::Button& entry : entries) {
        form().add(body.column(index / rows, 2, gap(screen)).row(index % rows, rows, gap(screen)), entry);
        ++index;
    }
}

}  // namespace fruitdrop::app

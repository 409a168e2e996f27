#include "shell/pages/menu_page.hpp"

#include "shell/pages/choose_page.hpp"
#include "shell/pages/daily_page.hpp"
#include "shell/pages/games_page.hpp"
#include "shell/pages/help_page.hpp"
#include "shell/pages/levels_page.hpp"
#include "shell/pages/messages_page.hpp"
#include "shell/pages/scores_page.hpp"
#include "shell/pages/settings_page.hpp"
#include "shell/pages/sharing.hpp"
#include "shell/screen/game_screen.hpp"

namespace fruitdrop {
namespace {

using ui::Action;

template <typename AnyPage>
ui::Button page_entry(AppContext& context, std::string label, Action action) {
    return {std::move(label), action, [&context] { context.show<AnyPage>(); }};
}

Buttons menu_entries(AppContext& context) {
    GameScreen& game = context.screens.game();
    const GameEntry& main_game = context.games.front();
    const auto on_the_board = [&context](void (*act)(AppContext&)) {
        return [&context, act] {
            context.screens.pop_all();
            act(context);
        };
    };
    Buttons entries{
        page_entry<ChoosePage>(context, tr("Choose a game"), Action::ChooseGame),
        page_entry<DailyPage>(context, tr("Daily board"), Action::Daily),
        page_entry<LevelsPage>(context, tr("Puzzles"), Action::Levels),
        {tr("Earlier game"), Action::PreviousGame, [&game] { game.act(&Session::return_to_earlier_game); },
         game.session().has_earlier_game()},
        page_entry<ScoresPage>(context, tr("Scores"), Action::Scores),
        page_entry<HelpPage>(context, tr("How to play"), Action::Help),
        {tr("Back to Fruit Drop"), Action::FruitDrop,
         [&] { context.screens.turn_to(context.screens.screen_of(main_game)); }},
        page_entry<GamesPage>(context, tr("More puzzles"), Action::Games),
        page_entry<SettingsPage>(context, tr("Settings"), Action::Settings),
        {tr("Copy to share"), Action::Copy, on_the_board(copy_game)},
        {tr("Paste a game"), Action::Paste, on_the_board(paste_game)},
        {tr("Save as a file"), Action::Save, on_the_board(save_game_file)},
        page_entry<MessagesPage>(context, tr("Recent messages"), Action::Messages),
        {tr("Quit"), Action::Quit, [&context] { context.quitting = true; }},
    };
    std::erase_if(entries, [&](const ui::Button& entry) {
        return (entry.shortcut == Action::Levels && game.entry().type.chapters().empty()) ||
               (entry.shortcut == Action::FruitDrop && &game.entry() == &main_game);
    });
    game.view().adjust_menu(entries);
    return entries;
}

}  // namespace

void carry_out(AppContext& context, Action action) {
    // The menu serves as a pause, since it hides the board and stops the clock.
    if (action == Action::Back || action == Action::Pause) return context.show<MenuPage>();
    for (const ui::Button& entry : menu_entries(context)) {
        if (entry.shortcut == action && entry.enabled) entry.press();
    }
}

void MenuPage::lay_out_body(ui::Rect body, const ui::Screen& screen) {
    const Buttons entries = menu_entries(context());
    const int rows = static_cast<int>(entries.size() + 1) / 2;
    for (int index = 0; const ui::Button& entry : entries) {
        form().add(body.column(index / rows, 2, gap(screen)).row(index % rows, rows, gap(screen)), entry);
        ++index;
    }
}

}  // namespace fruitdrop

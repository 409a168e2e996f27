#include "shell/pages/navigation.hpp"

#include "shell/pages/choose_page.hpp"
#include "shell/pages/daily_page.hpp"
#include "shell/pages/games_page.hpp"
#include "shell/pages/help_page.hpp"
#include "shell/pages/home_page.hpp"
#include "shell/pages/journey_page.hpp"
#include "shell/pages/menu_page.hpp"
#include "shell/pages/messages_page.hpp"
#include "shell/pages/open_page.hpp"
#include "shell/pages/presets_page.hpp"
#include "shell/pages/progress_page.hpp"
#include "shell/pages/scores_page.hpp"
#include "shell/pages/settings_page.hpp"
#include "shell/pages/sharing.hpp"
#include "shell/pages/unsaved.hpp"

namespace fruitdrop {

Buttons links_of(GameScreen& game) {
    AppContext& context = game.context();
    const auto choose = [&] {
        if (game.entry().choose != nullptr) return game.entry().choose(game);
        game.entry().type.presets().empty() ? context.show<ChoosePage>(game)
                                            : context.show<PresetsPage>(game);
    };
    Buttons links = game.view().panel().links;
    for (ui::Button& link : links) {
        if (link.id == "choose") link.press = choose;
        if (link.id == "daily-board") link.press = [&] { context.show<DailyPage>(game); };
        if (link.id == "scores") link.press = [&] { context.show<ScoresPage>(game); };
    }
    return links;
}

void run_action(AppContext& context, ui::Action action) {
    using ui::Action;
    GameScreen& game = context.screens.game();
    for (const ui::Button& link : links_of(game)) {
        if (link.shortcut == action && link.enabled) return link.press();
    }
    for (const GameEntry& entry : context.games) {
        if (entry.mode && entry.mode->key == action) return play_mode(context, entry);
    }
    switch (action) {
        // Home serves as a pause, since it hides the board and stops the clock.
        case Action::Pause:
        case Action::Back: return toggle_home(context);
        case Action::Menu:
            if (context.screens.page() == nullptr) context.show<MenuPage>();
            return;
        case Action::FruitDrop: return context.screens.turn_to(context.main_screen());
        case Action::PreviousGame:
            if (game.session().has_earlier_game()) game.change_game(&Session::return_to_earlier_game);
            return;
        case Action::Levels: return context.show<JourneyPage>();
        case Action::Games: return context.show<GamesPage>();
        case Action::Progress: return context.show<ProgressPage>();
        case Action::Load: return context.show<OpenPage>();
        case Action::Help: return context.show<HelpPage>();
        case Action::Settings: return context.show<SettingsPage>();
        case Action::Messages: return context.show<MessagesPage>();
        case Action::Copy: return copy_game(context);
        case Action::Save: return save_game_file(context);
        case Action::Quit: return ask_to_quit(context);
        default: return;
    }
}

void toggle_home(AppContext& context) {
    const bool is_home = dynamic_cast<HomePage*>(context.screens.page()) != nullptr;
    context.screens.pop_all();
    if (!is_home) context.show<HomePage>();
}

void play_mode(AppContext& context, const GameEntry& entry) {
    GameScreen& screen = context.screens.screen_of(entry);
    screen.session().is_over() ? screen.change_game(&Session::deal_another) : context.screens.turn_to(screen);
}

}  // namespace fruitdrop

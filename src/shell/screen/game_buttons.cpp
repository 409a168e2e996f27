#include "shell/screen/game_buttons.hpp"

#include "store/queries.hpp"

namespace fruitdrop {
namespace {

using ui::Action;

/// If the next level is in another chapter, the button opens that chapter's map first.
ui::Button next_level_button(GameScreen& screen, LevelPlace place) {
    const Session& session = screen.session();
    const std::span<const Chapter> chapters = session.type().chapters();
    const LevelPlace next = level_after(chapters, place).value_or(LevelPlace{});
    const auto go_on = [&screen, chapters, place, next] {
        if (next.chapter == place.chapter || !screen.session().is_over())
            return screen.change_game(&Session::play_level, level_id_at(chapters, next));
        screen.context().request = Action::Levels;
    };
    const bool is_open =
        session.is_won() ||
        Journey(chapters, screen.context().profile.store().read(store::solved_levels)).is_open(next);
    return {.id = "next-level",
            .label = tr("Next level"),
            .shortcut = Action::NewGame,
            .press = go_on,
            .enabled = is_open,
            .primary = session.is_over() && session.is_won()};
}

}  // namespace

ui::Button restart_button(GameScreen& screen) {
    const Session& session = screen.session();
    return {"restart", session.is_over() ? tr("Try again") : tr("Restart"), Action::Restart,
            [&screen] { screen.change_game(&Session::restart); }, session.can_restart()};
}

ui::Button request_button(AppContext& context, std::string id, std::string label, Action action) {
    return {std::move(id), std::move(label), action, [&context, action] { context.request = action; }};
}

Buttons game_buttons(GameScreen& screen) {
    const Session& session = screen.session();
    AppContext& context = screen.context();
    Buttons all;
    if (session.type().facts.has_undo) {
        const bool leaves_game = session.can_undo() && session.game().move_count() == 0;
        all = {{"undo", leaves_game ? tr("Last game") : tr("Undo"), Action::Undo,
                [&screen] { screen.undo(); }, session.can_undo()},
               {"redo", tr("Redo"), Action::Redo, [&screen] { screen.redo(); }, session.can_redo()}};
        if (session.is_over()) all.back() = request_button(context, "more", tr("More…"), Action::Games);
    }
    all.push_back(restart_button(screen));
    if (const std::optional<LevelPlace> place = session.level_place()) {
        all.back().primary = session.is_over() && !session.is_won();
        all.insert(all.end(), {next_level_button(screen, *place),
                               request_button(context, "journey", tr("Journey"), Action::Levels)});
    } else {
        all.push_back({.id = "new-game",
                       .label = tr("New game"),
                       .shortcut = Action::NewGame,
                       .press = [&screen] { screen.change_game(&Session::deal_another); },
                       .primary = session.is_over()});
        all.push_back(request_button(context, "choose", tr("Choose…"), Action::ChooseGame));
    }
    all.push_back(request_button(context, "home", tr("Home"), Action::Back));
    return all;
}

}  // namespace fruitdrop

#include "games/fruitdrop/view/menu.hpp"

#include "games/fruitdrop/game_source.hpp"
#include "games/fruitdrop/view/names.hpp"
#include "games/fruitdrop/view/new_game_page.hpp"
#include "games/fruitdrop/view/replay_page.hpp"
#include "shell/pages/daily_page.hpp"
#include "shell/pages/help_page.hpp"
#include "shell/pages/levels_page.hpp"
#include "shell/pages/scores_page.hpp"

namespace fruitdrop::app {
namespace {

using ui::Action;

std::string table_title(const store::Table& table) {
    const Rules rules = find_rules(table.rules).value_or(all_rules().front());
    const std::string prefix = rules == all_rules().front() ? wording_of(rules).title + " · " : "";
    return prefix + describe_game(rules, find_style(table.style).value_or(all_styles().front()),
                                  {table.width, table.height}, table.kinds);
}

/// The three pictures come from a real move under the present rules, so they cannot disagree with them.
Help help(Shell& shell) {
    constexpr Cell kPressed{2, 0};
    const Game before = read_game("25343\n41352\n23331\n54312\n", {.rules = shell.session().game().rules()});
    const Group group = find_group(before.board(), kPressed);
    Position popped = before.start();
    for (const Cell cell : group) popped.board.set(cell, kEmpty);
    Game after = before;
    after.play(kPressed);

    return {{{{picture_of(shell, before, group), tr("Point at two or more like fruits that touch.")},
              {picture_of(shell, Game(before.rules(), before.style(), popped)),
               tr("Click, and the whole group pops.")},
              {picture_of(shell, after), tr("The rest falls, and empty columns close up.")}}},
            wording_of(before.rules()).meaning + " " + tr("The game ends when no group is left."),
            {{tr("Arrows"), tr("Move the cursor")},
             {ui::key_label(Action::Accept), tr("Remove the group")},
             {key_labels(Action::Undo, Action::Redo), tr("Undo, redo")},
             {key_labels(Action::Hint, Action::Rewind), tr("Hint, rewind")}}};
}

}  // namespace

ui::Picture picture_of(Shell& shell, const Game& game, const Group& marked) {
    return [view = std::make_shared<BoardView>(shell), game, marked](ui::Painter& painter,
                                                                     const ui::Screen& screen, ui::Rect box) {
        view->draw(painter, screen, BoardLayout(game, box, screen), game, {.group = marked});
    };
}

std::vector<ui::Button> fruit_drop_menu(Shell& shell) {
    const auto show_daily = [&] {
        shell.show<DailyPage>(store::kFruitDrop, Measure::Points,
                              [&](Date date) { shell.player.play_daily(date); });
    };
    const auto show_scores = [&] {
        const auto watch = [&](const store::Result& result) {
            shell.show<ReplayPage>(read_game(result.text), result.how);
        };
        shell.show<ScoresPage>(
            Scoring{Filing<Game>::table_of(shell.session().game()), Measure::Points, table_title, watch});
    };
    return {
        {tr("Choose a game"), Action::ChooseGame, [&] { shell.show<NewGamePage>(); }},
        {tr("Daily board"), Action::Daily, show_daily},
        {tr("Puzzles"), Action::Puzzles, [&] { shell.show<PuzzlesPage>(); }},
        {tr("Earlier game"), Action::PreviousGame,
         shell.on_the_board([&] { shell.session().return_to_earlier_game(); }),
         shell.session().has_earlier_game()},
        {tr("Scores"), Action::Scores, show_scores},
        {tr("How to play"), Action::Help, [&] { shell.show<HelpPage>(help(shell)); }},
    };
}

}  // namespace fruitdrop::app

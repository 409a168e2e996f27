// The part of EditorView that describes its panel.
#include "games/fruitdrop/view/board/thing_words.hpp"
#include "games/fruitdrop/view/editor/editor_view.hpp"
#include "games/fruitdrop/view/editor/level_shelf.hpp"
#include "games/fruitdrop/view/editor/setup_page.hpp"
#include "games/fruitdrop/view/editor/verdict_words.hpp"
#include "shell/screen/game_buttons.hpp"

namespace fruitdrop {

std::vector<GoalLine> EditorView::goal_lines() const {
    const std::vector<Goal> impossible = editing_.findings().verdict.value_or(LevelVerdict{}).impossible;
    std::vector<GoalLine> lines;
    for (const Goal& goal : level_.goals().empty() ? suggested_ : draft().goals) {
        const bool is_left_out = !level_.goals().empty() && std::ranges::count(level_.goals(), goal) == 0;
        const int count = goal.type == Goal::Type::BigGroup ? goal.amount : level_.progress_to(goal).at_start;
        lines.push_back({.goal = goal,
                         .is_missed = is_left_out || std::ranges::count(impossible, goal) > 0,
                         .counter = goal.moves ? tr("in {}", *goal.moves) : std::to_string(count)});
    }
    return lines;
}

/// Says the one thing that most needs saying.
std::string EditorView::guidance() const {
    const std::optional<LevelVerdict>& verdict = editing_.findings().verdict;
    if (explains_brush_) return rule_in_words(brush_.piece);
    if (!has_move(level_.start())) return tr("Pick a fruit or a piece below, and paint. Fill does the rest.");
    if (level_.start().count(Piece::Hedgehog) < draft().board.count(Piece::Hedgehog))
        return tr("A hedgehog needs something to stand on, or it walks off at once.");
    if (verdict && !verdict->impossible.empty())
        return tr("A crossed goal cannot be met. Change the board, or press Suggest.");
    if (verdict && !warning_about(*verdict).empty())
        return tr("Change the board, or press Suggest for goals that work.");
    if (!level_.goals().empty() && level_.goals() != draft().goals)
        return tr("A crossed goal has nothing to do, and is left out.");
    if (level_.goals().empty() && suggested_.empty())
        return had_suggestion_ ? tr("Paint some more, or choose goals under Size, goals.")
                               : tr("Looking for goals…");
    FruitPosition at_rest = level_.start();
    at_rest.supply = draft().board.supply;
    if (at_rest != draft().board) return tr("Gaps close when the level starts. Fill puts fruit in them.");
    if (verdict && verdict->answer == LevelVerdict::Answer::NotKnown)
        return tr("The solver has found no way to win, and no proof that there is none.");
    return level_.goals().empty()
               ? tr("The goals are suggestions, and follow what you paint. Test your level!")
               : tr("Test your level, and then share it.");
}

void EditorView::add_buttons(Panel& panel) {
    using ui::Action;
    const std::vector<Goal> suggested = editing_.suggested_goals();
    const bool is_playable = has_move(level_.start()) && !(level_.goals().empty() && suggested.empty());
    const ui::Button share{"share", tr("Share"), Action::Copy, [this] { editing_.share(editing_.level()); },
                           is_playable};
    panel.tools.push_back(
        as_tool({"test", tr("Test"), kTestKey, [this] { editing_.test(); }, is_playable, /*primary=*/true},
                context_, "play"));
    const auto fill = [this] { editing_.change_to(filled(draft(), fresh_seed())); };
    panel.offers = {
        {"fill", tr("Fill"), kFillKey, fill, has_empty_cell(draft())},
        {"suggest", level_.goals().empty() ? tr("Keep goals") : tr("Suggest"), kSuggestKey,
         [this] { editing_.take_suggested_goals(); }, !suggested.empty() && suggested != draft().goals},
        {"set-up", tr("Size, goals"), Action::ChooseGame, [this] { context_.show<SetupPage>(editing_); }},
        share};
    std::erase_if(panel.menu, [](const ui::Button& button) { return button.id == "restart"; });
    panel.replace_button("new-game", {"new-level", tr("New level"), Action::NewGame,
                                      [this] { screen_.change_game(&Session::deal_another); }});
    panel.replace_button("share", share);
    panel.menu.push_back({"shuffle", tr("Shuffle"), Action::Restart, fill, !has_empty_cell(draft())});
    panel.menu.push_back(request_button(context_, "save", tr("Save as a file"), Action::Save));
    panel.menu.push_back(level_shelf_button(context_));
    panel.links.clear();
}

Panel EditorView::panel() {
    Panel panel = BoardView::panel();
    const Size size = draft().board.board.size();
    panel.subtitle = fmt::format("{} · {} × {}", tr("Level editor"), size.width, size.height);
    panel.title = draft().name.empty() ? tr("Make a level") : draft().name;
    panel.clock.clear();
    panel.score = verdict_card(editing_.findings());
    panel.goals = goal_lines();
    panel.note = {guidance()};
    for (const Brush& brush : all_brushes())
        panel.palette.push_back(brush_button(brush, brush == brush_, context_.assets, context_.theme(),
                                             [this, brush] { choose(brush); }));
    add_buttons(panel);
    return panel;
}

}  // namespace fruitdrop

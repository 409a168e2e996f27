#include "games/fruitdrop/view/play_panel.hpp"

#include "base/translate.hpp"
#include "games/fruitdrop/view/coach_words.hpp"
#include "games/fruitdrop/view/counts_card.hpp"
#include "games/fruitdrop/view/names.hpp"
#include "games/fruitdrop/view/new_game_page.hpp"
#include "games/fruitdrop/view/review_page.hpp"
#include "shell/pages/levels_page.hpp"
#include "shell/pages/menu_page.hpp"

namespace fruitdrop::app {

using ui::Action;

PlayPanel::PlayPanel(Shell& shell)
    : shell_(shell), outcome_(game().outcome()), shown_score_(outcome_.score) {}

void PlayPanel::show(const Change& change) {
    outcome_ = game().outcome();
    const bool same_game = change.type == Change::Type::Moved || change.type == Change::Type::Undone;
    if (!same_game) shown_score_ = ui::Tween(outcome_.score);
    shown_score_.move_to(outcome_.score, shell_.now, shell_.paced(ui::Time(400)));
}

ui::Button PlayPanel::next_game_button() const {
    Shell& shell = shell_;
    const Puzzle* puzzle = present_puzzle(shell);
    if (puzzle != nullptr && puzzle->is_won_by(outcome_) && puzzle != &shell.assets.puzzles.back()) {
        return {tr("Next"), Action::NewGame,
                [&] { open_puzzle(shell, shell.session().attempt().how.puzzle + 1); }, true, true};
    }
    return {tr("New game"), Action::NewGame, [&] { shell.session().deal_another(); }, true,
            outcome_.over && puzzle == nullptr};
}

std::vector<ui::Button> PlayPanel::buttons(std::function<void()> ask_for_hint) const {
    Shell& shell = shell_;
    Session& session = shell.session();
    const ui::Button undo{tr("Undo"), Action::Undo, [&] { session.undo(); }, session.can_undo()};
    const ui::Button redo{tr("Redo"), Action::Redo, [&] { session.redo(); }, session.can_redo()};
    const ui::Button restart{outcome_.over ? tr("Try again") : tr("Restart"), Action::Restart,
                             [&] { session.restart(); }, !game().moves().empty()};
    const ui::Button choose{tr("Choose…"), Action::ChooseGame, [&] { shell.show<NewGamePage>(); }};
    const ui::Button menu{tr("Menu"), Action::Back, [&] { shell.show<MenuPage>(); }};

    const bool coached = shell.settings().coach;
    const std::optional<std::size_t> clearable_at =
        outcome_.cleared ? std::nullopt : shell.coach.last_clearable();
    const ui::Button rewind{tr("Rewind"), Action::Rewind,
                            [&, clearable_at] { session.rewind(clearable_at.value_or(0)); },
                            clearable_at.has_value()};
    if (outcome_.over) {
        const ui::Button review{tr("Review"), Action::Review, [&] { shell.show<ReviewPage>(); },
                                coached && !game().style().refills && !game().moves().empty()};
        return {next_game_button(), restart, undo, review, clearable_at ? rewind : choose, menu};
    }
    if (!coached) return {undo, redo, restart, next_game_button(), choose, menu};
    const ui::Button hint{tr("Hint"), Action::Hint, std::move(ask_for_hint), true, true};
    return {hint, rewind, undo, redo, restart, next_game_button(), choose, menu};
}

std::string PlayPanel::subtitle() const {
    const store::Circumstances& how = shell_.session().attempt().how;
    if (const Puzzle* puzzle = present_puzzle(shell_))
        return tr("Puzzle {}", how.puzzle) + " · " + goal_text(*puzzle);
    if (!how.daily.empty()) return tr("Daily board") + " · " + how.daily;
    return describe_game(game().rules(), game().style(), game().board().size(), game().kinds());
}

ScoreCard PlayPanel::score_card(const ui::Palette& palette) const {
    const int score = ui::nearest(shown_score_.at(shell_.now));
    std::optional<int> mark = shell_.player.best();
    ScoreCard card{tr("SCORE"), std::to_string(score), mark ? std::to_string(*mark) : "—"};
    const std::optional<Par> par = shell_.coach.par();
    const Puzzle* puzzle = present_puzzle(shell_);
    if (game().style().refills) {
        card.status = tr_count("{} column to come", "{} columns to come", game().position().supply.left);
    } else if (par && puzzle == nullptr) {
        card.status = tr("Par {}", par->score);
        mark = par->score;
    } else {
        card.status = tr_count("{} fruit left", "{} fruits left", outcome_.left);
    }
    if (puzzle != nullptr) {
        card.best.clear();
        mark = puzzle->target;
    }
    if (mark) card.share = 1.0 * score / std::max(1, *mark);
    const Clearable clearable = shell_.coach.clearable();
    if (!outcome_.over) card.note = clearable_text(clearable);
    card.note_color = clearable == Clearable::Yes ? palette.good : palette.muted;
    return card;
}

Verdict PlayPanel::verdict() const {
    if (const Puzzle* puzzle = present_puzzle(shell_)) {
        const bool won = puzzle->is_won_by(outcome_);
        return {won ? tr("Solved!") : tr("Not solved"), won};
    }
    const std::optional<Par> par = shell_.coach.par();
    Verdict verdict{outcome_.cleared ? tr("Board cleared!") : tr("No moves left"), outcome_.cleared};
    if (par && outcome_.score > par->score) verdict = {tr("You beat par!"), true};
    if (par) verdict.stars = stars_for(outcome_.score, *par);
    return verdict;
}

Summary PlayPanel::summary() const {
    SummaryLine rest{tr_count("{} fruit left", "{} fruits left", outcome_.left),
                     outcome_.penalty > 0 ? fmt::format("−{}", outcome_.penalty) : "0"};
    if (outcome_.cleared)
        rest = {outcome_.bonus > 0 ? tr("Clearing bonus") : tr("Nothing left"),
                fmt::format("+{}", outcome_.bonus)};
    return {{{tr_count("{} group", "{} groups", static_cast<int>(game().moves().size())),
              std::to_string(outcome_.points)},
             rest,
             {tr("Final score"), std::to_string(outcome_.score)}}};
}

void PlayPanel::draw(ui::Painter& painter, const ui::Screen& screen, const PlayLayout& layout,
                     const std::string& preview) {
    draw_header(
        painter, screen, layout.header, "Fruit Drop", subtitle(),
        shell_.settings().shows_clock ? duration_text(shell_.session().attempt().how.milliseconds) : "");
    ScoreCard card = score_card(screen.palette());
    if (!preview.empty()) {
        card.note = preview;
        card.note_color = screen.palette().highlight;
    }
    draw_score_card(painter, screen, layout.score, card);
    if (outcome_.over) {
        draw_summary_card(painter, screen, layout.details, verdict(), summary(),
                          shell_.assets.sprites.at("star"));
    } else {
        draw_counts_card(painter, screen, layout.details, game(), shell_.theme(), count_art_);
    }
}

}  // namespace fruitdrop::app

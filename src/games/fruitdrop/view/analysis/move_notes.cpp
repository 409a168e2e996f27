#include "games/fruitdrop/view/analysis/move_notes.hpp"

#include <algorithm>

#include "games/fruitdrop/explain/payoff_words.hpp"
#include "games/fruitdrop/review/account.hpp"
#include "games/fruitdrop/review/lost_goal.hpp"
#include "games/fruitdrop/review/review_words.hpp"
#include "shell/art/goal_line.hpp"

namespace fruitdrop {
namespace {

FigureRow figure_of(const Analysis& analysis, std::string label, int value) {
    return {std::move(label), analysis.goals().empty()
                                  ? std::to_string(value)
                                  : tr("{} of {} goals", value, analysis.goals().size())};
}

std::vector<FigureRow> figures_around(const Analysis& analysis, std::size_t move) {
    const Review& review = analysis.review();
    return {figure_of(analysis, tr("After your move"), review.positions[move + 1].value),
            figure_of(analysis, tr("Best found"), review.positions[move].value)};
}

Group played_group(const Analysis& analysis, std::size_t move) {
    return move_at(analysis.game().position_after(move), analysis.game().moves()[move]);
}

std::string cost_text(const Analysis& analysis, std::size_t move) {
    const Review& review = analysis.review();
    const int loss = review.loss_at(move);
    const bool is_proven = review.positions[move + 1].is_exact;
    if (analysis.goals().empty())
        return is_proven && review.positions[move].is_exact ? tr("Move {} cost {}", move + 1, loss)
                                                            : tr("Move {} cost about {}", move + 1, loss);
    if (!is_proven) return tr("Move {} may have lost a goal", move + 1);
    return loss > 1 ? tr("Move {} lost {} goals", move + 1, loss) : tr("Move {} lost a goal", move + 1);
}

/// Draws what `best`, which starts from the position on screen, does for `goals`, and puts it into words.
void show_best_move(AnalysisNote& note, const Analysis& analysis, const Evaluation& best,
                    std::span<const Goal> goals, KindNames names) {
    const FruitGame& shown = analysis.shown();
    note.marks.payoff = payoff_of({shown, goals}, best.line);
    note.advice = sentence_of(*note.marks.payoff, shown.position(), names);
}

/// Says why `kind` is to be kept, if the summary has named another.
std::string change_of_plan(const Analysis& analysis, Kind kind, KindNames names) {
    const std::optional<Kind> planned = analysis.first_plan();
    if (!planned || planned == kind) return "";
    return "\n" + tr("From here, the {} are the better kind to save.", kind_name(kind, names));
}

/// Says how large a group the better line makes in the end, if the played move leads to none as large.
std::string big_group_text(const Analysis& analysis, std::size_t move, KindNames names) {
    const Review& review = analysis.review();
    const Removal big = review.positions[move].largest;
    const Removal own = larger(review.positions[move + 1].largest, analysis.game().removal(move));
    if (!kind_kept_for(big) || !pays_for_size(analysis.game().rules()) || big.size <= own.size) return "";
    return "\n" +
           tr("That way leads to a group of {} {}, and your move to one of {}.", big.size,
              kind_name(big.kind, names), own.size) +
           change_of_plan(analysis, big.kind, names);
}

AnalysisNote note_on_branch(const Analysis& analysis, KindNames names) {
    const Evaluation* here = analysis.evaluation();
    AnalysisNote note{.heading = tr("Another way: {} so far", analysis.shown().count()),
                      .advice = here == nullptr ? tr("Thinking…") : tr("This line ends here."),
                      .caption = tr("Pick any group to see where it leads.")};
    if (here == nullptr || analysis.review().positions.empty()) return note;
    note.figures = {figure_of(analysis, tr("Your game"), analysis.review().positions.back().value),
                    figure_of(analysis, tr("Best from here"), here->value)};
    if (!here->line.empty()) show_best_move(note, analysis, *here, analysis.goals(), names);
    return note;
}

}  // namespace

AnalysisNote note_on_loss(const Analysis& analysis, KindNames names) {
    const std::size_t move = analysis.place();
    AnalysisNote note{
        .heading = cost_text(analysis, move),
        .tone = Tone::Bad,
        .figures = figures_around(analysis, move),
        .caption = tr("Move {}: you took the crossed group. The hand points at a better one.", move + 1)};
    const std::optional<LostGoal> lost =
        goal_lost_by(analysis.game(), analysis.goals(), analysis.review(), move);
    show_best_move(note, analysis, analysis.review().positions[move],
                   lost ? std::span(&lost->goal, 1) : analysis.goals(), names);
    note.marks.blamed = played_group(analysis, move);
    if (analysis.goals().empty()) note.advice += big_group_text(analysis, move, names);
    if (lost) {
        note.rows = {{lost->goal, goal_text(lost->goal), ""}};
        note.advice += "\n" + tr_count("That way meets the lost goal in {} move.",
                                       "That way meets the lost goal in {} moves.",
                                       static_cast<int>(note.marks.payoff->route.size()));
        note.marks.flagged = lost->undone;
        if (!lost->undone.empty()) note.caption += " " + tr("Flags mark what you left undone.");
    }
    return note;
}

AnalysisNote note_on_position(const Analysis& analysis, KindNames names) {
    const Review& review = analysis.review();
    const std::size_t move = analysis.place();
    if (analysis.branch_length() > 0) return note_on_branch(analysis, names);
    if (move == analysis.game().move_count())
        return {.heading = tr("The end of your game"), .caption = tr("Drag along the chart to go back.")};

    AnalysisNote note{.heading = tr("Move {}", move + 1),
                      .advice = tr("Thinking…"),
                      .caption = tr("You took the ticked group. Pick any group to see where it leads."),
                      .marks = {.played = played_group(analysis, move)}};
    if (review.positions.empty()) return note;
    if (review.verdicts[move] != MoveVerdict::Fine || std::ranges::count(review.lessons, move) > 0)
        return note_on_loss(analysis, names);
    if (!review.is_complete) return note;
    note.heading = tr("Move {} is fine", move + 1);
    note.tone = Tone::Good;
    note.figures = figures_around(analysis, move);
    note.advice = review.loss_at(move) == 0
                      ? tr("The coach found nothing better than the ticked move.")
                      : tr("The difference is too small, or too uncertain, to blame the ticked move.");
    return note;
}

AnalysisNote note_on_practice(const Practice& practice, const Analysis& analysis, KindNames names) {
    const std::size_t move = practice.move();
    if (!practice.shows_answer()) {
        AnalysisNote note{
            .heading = tr("Find a better move: {} of {}", practice.number(), practice.count()),
            .figures = figures_around(analysis, move),
            .advice = tr("Thinking…"),
            .caption = tr("At move {} you took the crossed group. Pick a better one.", move + 1)};
        if (!practice.takes_a_move()) return note;
        const Removal big = analysis.review().positions[move].largest;
        note.marks.blamed = played_group(analysis, move);
        note.advice = advice_on_looking_ahead();
        if (kind_kept_for(big) && pays_for_size(analysis.game().rules()))
            note.advice =
                tr("From here, {} {} can still go in one group.", big.size, kind_name(big.kind, names)) +
                change_of_plan(analysis, big.kind, names);
        if (const auto lost = goal_lost_by(analysis.game(), analysis.goals(), analysis.review(), move)) {
            note.rows = {{lost->goal, goal_text(lost->goal), ""}};
            note.advice = tr("From here, this goal can still be met.");
            note.marks.flagged = lost->undone;
        }
        return note;
    }
    AnalysisNote note = note_on_loss(analysis, names);
    if (practice.state() == Practice::State::Shown) return note;
    const bool is_found = practice.state() == Practice::State::Found;
    note.heading = is_found ? tr("Good move!") : tr("Not that one");
    note.tone = is_found ? Tone::Good : Tone::Bad;
    note.figures.front() = figure_of(analysis, tr("After this try"), practice.tried_value());
    if (is_found) {
        note.marks.blamed.clear();
        note.caption = tr("The hand points at the best move found.");
    }
    return note;
}

}  // namespace fruitdrop

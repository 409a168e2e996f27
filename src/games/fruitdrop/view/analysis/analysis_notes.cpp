#include "games/fruitdrop/view/analysis/analysis_notes.hpp"

#include <algorithm>

#include "games/fruitdrop/review/review_words.hpp"
#include "games/fruitdrop/rules/groups.hpp"
#include "shell/art/goal_line.hpp"

namespace fruitdrop {
namespace {

std::string value_text(const Analysis& analysis, int value) {
    return analysis.goals().empty() ? std::to_string(value)
                                    : tr("{} of {} goals", value, analysis.goals().size());
}

Summary::Row figure_of(const Analysis& analysis, std::string label, const Evaluation* evaluation) {
    // The figures of an unfinished review are far too low, so they are not shown.
    const bool is_known = evaluation != nullptr && (analysis.review().is_complete || evaluation->is_exact ||
                                                    analysis.branch_length() > 0);
    return {std::move(label), is_known ? value_text(analysis, evaluation->value) : "…"};
}

Group played_group(const Analysis& analysis, std::size_t move) {
    return move_at(analysis.game().position_after(move), analysis.game().moves()[move]);
}

std::string cost_text(const Analysis& analysis, std::size_t move) {
    const Review& review = analysis.review();
    if (!analysis.goals().empty())
        return review.loss_at(move) > 1 ? tr("Move {} lost {} goals", move + 1, review.loss_at(move))
                                        : tr("Move {} lost a goal", move + 1);
    const bool is_exact = review.positions[move].is_exact && review.positions[move + 1].is_exact;
    return is_exact ? tr("Move {} cost {}", move + 1, review.loss_at(move))
                    : tr("Move {} cost about {}", move + 1, review.loss_at(move));
}

/// Returns the first goal that the best line meets before the move, and no longer meets after it.
std::optional<Goal> goal_lost_by(const Analysis& analysis, std::size_t move) {
    const auto end_of_line = [&](FruitGame game, std::size_t moves) {
        game.seek(moves);
        for (const Cell cell : analysis.review().positions[moves].line) game.play(cell);
        return game;
    };
    const FruitGame before = end_of_line(analysis.game(), move);
    const FruitGame after = end_of_line(analysis.game(), move + 1);
    for (const Goal& goal : analysis.goals()) {
        if (before.progress_to(goal).is_met() && !after.progress_to(goal).is_met()) return goal;
    }
    return std::nullopt;
}

/// Adds to `note` what the played move did wrong, and what the better move does.
void explain_blame(AnalysisNote& note, const Analysis& analysis, std::size_t move, const Reason& reason,
                   KindNames names) {
    const FruitGame& game = analysis.game();
    const FruitPosition& position = game.position_after(move);
    const Evaluation& best = analysis.review().positions[move];
    note.marks = marks_for(reason, position, best.line.front());
    note.marks.blamed = played_group(analysis, move);
    if (const std::optional<Goal> lost = goal_lost_by(analysis, move)) {
        const Kind kind = lost->names_a_kind() ? static_cast<Kind>(lost->amount) : kEmpty;
        note.text = tr("Lost: {}", goal_text(*lost)) +
                    (kind != kEmpty ? " (" + kind_name(kind, names) + ")\n" : "\n");
        if (lost->piece() != Piece::None) note.marks.flagged = position.cells_with(lost->piece());
        if (kind != kEmpty) note.marks.flagged = cells_of(position.board, kind);
    } else if (const auto harm =
                   reason_against(game.rule_set(), position, game.moves()[move], best.largest)) {
        note.text = sentence_of(*harm, names) + "\n";
        note.marks.lit.insert(note.marks.lit.end(), harm->named.begin(), harm->named.end());
    }
    note.text += tr("Starred: {}", sentence_of(reason, names));
}

std::string miss_text(const Practice& practice, const Analysis& analysis, KindNames names) {
    const FruitGame& game = analysis.game();
    if (std::ranges::count(played_group(analysis, practice.move()), practice.tried_move()) > 0)
        return tr("That is the move that you played.");
    const auto harm =
        reason_against(game.rule_set(), game.position_after(practice.move()), practice.tried_move(),
                       analysis.review().positions[practice.move()].largest);
    return (harm ? sentence_of(*harm, names) + "\n" : "") +
           tr("There is a better move. Try another, or ask for the answer.");
}

AnalysisNote note_on_branch(const Analysis& analysis, KindNames names) {
    const FruitGame& shown = analysis.shown();
    const Evaluation* here = analysis.evaluation();
    const Review& review = analysis.review();
    AnalysisNote note{.heading = tr("Another way: {} so far", shown.count()),
                      .text = here == nullptr ? tr("Thinking…") : tr("This line ends here."),
                      .figures = {figure_of(analysis, tr("Best from here"), here),
                                  figure_of(analysis, tr("Your game"),
                                            review.positions.empty() ? nullptr : &review.positions.back())}};
    if (here == nullptr || here->line.empty()) return note;
    const Reason reason = reasons_for_line(shown, *here, analysis.goals()).front();
    note.text = tr("Starred: {}", sentence_of(reason, names));
    note.marks = marks_for(reason, shown.position(), here->line.front());
    return note;
}

}  // namespace

AnalysisNote note_on_game(const Analysis& analysis, KindNames names) {
    const Review& review = analysis.review();
    const bool has_figures = !review.positions.empty();
    AnalysisNote note{
        .heading = tr("Looking at each move…"),
        .text = tr("Drag along the chart, or step through the game. Click any group to see where it leads."),
        .figures = {figure_of(analysis, tr("Best found"), has_figures ? &review.positions.front() : nullptr),
                    figure_of(analysis, tr("Your game"), has_figures ? &review.positions.back() : nullptr)}};
    if (!review.is_complete) return note;
    const auto mistakes = static_cast<int>(std::ranges::count(review.verdicts, MoveVerdict::Mistake));
    const auto slips = static_cast<int>(std::ranges::count(review.verdicts, MoveVerdict::Slip));
    note.heading = mistakes > 0 ? tr_count("{} mistake", "{} mistakes", mistakes) : tr("No mistakes");
    if (slips > 0) note.heading += ", " + tr_count("{} slip", "{} slips", slips);
    note.tone = mistakes > 0 ? Tone::Bad : Tone::Good;
    if (!analysis.goals().empty() || analysis.game().count() >= review.par->star_marks.back()) return note;
    int small_losses = review.positions.front().value - review.positions.back().value;
    for (const std::size_t move : review.blamed_moves()) small_losses -= review.loss_at(move);
    note.text = lesson_of(analysis.game(), names);
    if (small_losses > 0)
        note.text += "\n" + tr("Small losses on the unmarked moves add up to {}.", small_losses);
    return note;
}

AnalysisNote note_on_position(const Analysis& analysis, const std::vector<std::optional<Reason>>& reasons,
                              KindNames names) {
    const Review& review = analysis.review();
    const std::size_t move = analysis.place();
    if (analysis.branch_length() > 0) return note_on_branch(analysis, names);
    if (move == analysis.game().move_count() || review.positions.empty())
        return note_on_game(analysis, names);

    AnalysisNote note{.heading = tr("Move {}", move + 1),
                      .text = tr("Thinking…"),
                      .figures = {figure_of(analysis, tr("Best found"), &review.positions[move]),
                                  figure_of(analysis, tr("After your move"), &review.positions[move + 1])},
                      .marks = {.played = played_group(analysis, move)}};
    if (!review.is_complete) return note;
    if (review.verdicts[move] == MoveVerdict::Fine) {
        note.heading = tr("Move {} is fine", move + 1);
        note.tone = Tone::Good;
        note.text = review.loss_at(move) == 0
                        ? tr("The coach found nothing better than the ticked move.")
                        : tr("The difference is too small, or too uncertain, to blame the ticked move.");
        return note;
    }
    note.heading = cost_text(analysis, move);
    note.tone = review.verdicts[move] == MoveVerdict::Mistake ? Tone::Bad : Tone::Plain;
    note.text.clear();
    explain_blame(note, analysis, move, reasons.at(move).value(), names);
    return note;
}

AnalysisNote note_on_practice(const Practice& practice, const Analysis& analysis,
                              const std::vector<std::optional<Reason>>& reasons, KindNames names) {
    using State = Practice::State;
    const Review& review = analysis.review();
    const std::size_t move = practice.move();
    AnalysisNote note{.heading = tr("Find a better move: {} of {}", practice.number(), practice.count()),
                      .text = tr("At move {} you took the crossed group. Click a better one.", move + 1),
                      .figures = {figure_of(analysis, tr("Best found"), &review.positions[move]),
                                  figure_of(analysis, tr("After your move"), &review.positions[move + 1])}};
    const Summary::Row tried{tr("After this try"), value_text(analysis, practice.tried_value())};
    if (practice.takes_a_move()) note.marks.blamed = played_group(analysis, move);
    switch (practice.state()) {
        case State::Judging: note.text = tr("Thinking…"); break;
        case State::Missed:
            note.heading = tr("Not that one");
            note.tone = Tone::Bad;
            note.text = miss_text(practice, analysis, names);
            note.figures[1] = tried;
            break;
        case State::Found:
            note.heading = tr("Good move!");
            note.tone = Tone::Good;
            note.text =
                sentence_of(reasons_for(analysis.game().rule_set(), analysis.game().position_after(move),
                                        analysis.shown().moves().back(), {review.positions[move].largest})
                                .front(),
                            names);
            note.figures[1] = tried;
            break;
        case State::Shown:
            note.heading = cost_text(analysis, move);
            note.text.clear();
            explain_blame(note, analysis, move, reasons.at(move).value(), names);
            break;
        case State::Done:
            note = note_on_game(analysis, names);
            note.heading = tr("You found {} of {}", practice.found_count(), practice.count());
            note.tone = Tone::Good;
            break;
        default: break;
    }
    return note;
}

}  // namespace fruitdrop

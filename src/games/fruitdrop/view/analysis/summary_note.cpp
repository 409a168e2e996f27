#include "games/fruitdrop/view/analysis/summary_note.hpp"

#include <algorithm>

#include "games/fruitdrop/review/account.hpp"
#include "games/fruitdrop/review/review_words.hpp"
#include "games/fruitdrop/view/analysis/move_notes.hpp"
#include "shell/art/goal_line.hpp"

namespace fruitdrop {
namespace {

using Cause = GapPart::Cause;

NoteRow row_for(const GapPart& part, KindNames names) {
    const bool is_loss = part.points > 0;
    const int count = static_cast<int>(part.fruit.size());
    NoteRow row{.picture = {Goal::Type::Harvest, part.big.kind},
                .words = {},
                .figure = fmt::format("{}{}", is_loss ? "−" : "+", std::abs(part.points)),
                .tone = is_loss ? Tone::Bad : Tone::Good};
    switch (part.cause) {
        case Cause::Strays:
            row.words =
                count == 1 ? tr("One of the {} never joined their big group", kind_name(part.big.kind, names))
                           : tr("{} {} never joined their big group", count, kind_name(part.big.kind, names));
            break;
        case Cause::OtherKind:
            row.words = tr("Saving the {} pays more than saving the {}", kind_name(part.big.kind, names),
                           kind_name(part.own.kind, names));
            break;
        case Cause::OtherGroups:
            row.picture = {Goal::Type::BigGroup};
            row.words = is_loss ? tr("Your other groups were smaller") : tr("Your other groups were bigger");
            break;
        case Cause::Leftovers:
            row.picture = {Goal::Type::Clear};
            row.words = is_loss ? tr_count("{} fruit left over", "{} fruits left over", count)
                                : tr("Your leftovers cost less");
            break;
    }
    return row;
}

void show_big_group(AnalysisNote& note, const GapPart& part, Kind kept, const FruitGame& game,
                    KindNames names) {
    const std::string kind = kind_name(part.big.kind, names);
    note.marks.lit.insert(note.marks.lit.end(), part.joined.begin(), part.joined.end());
    note.marks.flagged = part.fruit;
    note.caption = tr("The flagged {} could have gone in one big group.", kind);
    const std::string plan =
        part.big.kind == kept ? tr("Next time, save the {}.", kind)
                              : tr("Next time, save both the {} and the {}.", kind_name(kept, names), kind);
    note.advice = plan + " " + tr("Pop the fruit between them until they touch.") + "\n" +
                  tr("The best game pops {} {} at once.", part.big.size, kind);
    if (part.cause != Cause::Strays || part.moves == game.move_count()) return;

    note.marks.blamed = move_at(game.position_after(part.moves), game.moves()[part.moves]);
    // A flag would hide the cross.
    std::erase_if(note.marks.flagged,
                  [&](Cell cell) { return std::ranges::count(note.marks.blamed, cell) > 0; });
    note.caption = tr("Move {}: you popped the crossed {} too soon.", part.moves + 1, kind);
    if (!note.marks.flagged.empty())
        note.caption += " " + tr("The flagged ones never joined the rest either.");
}

/// Shows the part's fruit, and says how to win its points. The best game's largest group is of `kept`.
void show_part(AnalysisNote& note, const GapPart& part, Kind kept, const FruitGame& game, KindNames names) {
    note.marks.lit = part.fruit;
    switch (part.cause) {
        case Cause::Strays:
        case Cause::OtherKind: show_big_group(note, part, kept, game, names); break;
        case Cause::OtherGroups:
            note.caption = tr("The best game takes the bright fruit in bigger groups than you did.");
            note.advice =
                tr("Next time, let the other groups grow too. Before you pop one, look for a move that adds "
                   "to it.");
            break;
        case Cause::Leftovers:
            note.caption = tr("This fruit was left at the end of your game.");
            note.advice = advice_on_leftovers();
            break;
    }
}

/// The other groups teach the least, so they are shown only if they cost twice as much as any other part.
const GapPart& part_to_show(const std::vector<GapPart>& parts) {
    const bool is_vague = parts.front().cause == Cause::OtherGroups && parts.size() > 1;
    return is_vague && 2 * parts[1].points > parts.front().points ? parts[1] : parts.front();
}

AnalysisNote sum_up_points(Analysis& analysis, std::optional<Kind> advised, KindNames names) {
    const Evaluation& best = analysis.review().positions.front();
    const Account account = account_for(analysis.game(), best);
    AnalysisNote note{.heading = tr("No better game was found"),
                      .tone = Tone::Good,
                      .figures = {{tr("Your game"), std::to_string(account.score)},
                                  {tr("Best found"), std::to_string(account.best)}},
                      .caption = tr("Pick any group to see where it leads.")};
    analysis.seek(0);
    if (account.parts.empty()) return note;

    note.heading = tr_count("Where {} point went", "Where {} points went", account.best - account.score);
    note.tone = Tone::Plain;
    for (const GapPart& part : account.parts) note.rows.push_back(row_for(part, names));
    const GapPart& shown = part_to_show(account.parts);
    analysis.seek(shown.moves);
    const Kind kept = best.largest.kind;
    show_part(note, shown, kept, analysis.game(), names);
    const bool has_changed = advised.value_or(kept) != kept || analysis.first_plan().value_or(kept) != kept;
    if (shown.big.kind != kEmpty && has_changed)
        note.advice += " " + tr("The coach named another kind before, but from the start these pay more.");
    return note;
}

AnalysisNote sum_up_goals(Analysis& analysis, KindNames names) {
    const std::vector<std::size_t>& lessons = analysis.review().lessons;
    analysis.seek(lessons.empty() ? 0 : lessons.front());
    AnalysisNote note{.heading = tr("No better game was found"),
                      .tone = Tone::Good,
                      .caption = tr("Pick any group to see where it leads.")};
    if (!lessons.empty()) {
        note = note_on_loss(analysis, names);
        note.heading = tr("The turning point: move {}", lessons.front() + 1);
        note.advice = tr("Next time, at move {}:", lessons.front() + 1) + "\n" + note.advice;
    }
    const std::vector<NoteRow> lost = std::exchange(note.rows, {});
    note.figures.clear();
    for (const Goal& goal : analysis.goals()) {
        NoteRow& row = note.rows.emplace_back(NoteRow{goal, goal_text(goal), tr("Missed")});
        if (!lost.empty() && lost.front().picture == goal)
            row = {goal, row.words, tr("Lost here"), Tone::Bad};
        if (analysis.game().progress_to(goal).is_met()) row = {goal, row.words, tr("Done"), Tone::Good};
    }
    return note;
}

}  // namespace

std::optional<Kind> kind_advised_by(const Coach& coach) {
    if (coach.kept_kind() || !coach.found_par()) return coach.kept_kind();
    return kind_kept_for(coach.found_par()->best.largest);
}

AnalysisNote sum_up(Analysis& analysis, std::optional<Kind> advised, KindNames names) {
    if (analysis.review().positions.empty()) return {.heading = tr("Looking at each move…")};
    return analysis.goals().empty() ? sum_up_points(analysis, advised, names) : sum_up_goals(analysis, names);
}

}  // namespace fruitdrop

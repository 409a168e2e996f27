#include "shell/screen/game_panel.hpp"

#include <algorithm>

#include "shell/art/goal_line.hpp"
#include "shell/art/score_format.hpp"
#include "shell/screen/attempt_words.hpp"

namespace fruitdrop {
namespace {

struct MeasureWords {
    std::string caption;
    std::string label;
};

MeasureWords words_for(Measure measure) {
    switch (measure) {
        case Measure::Moves: return {tr("MOVES"), tr("Moves")};
        case Measure::Seconds: return {tr("TIME"), tr("Time")};
        default: return {tr("SCORE"), tr("Final score")};
    }
}

/// The bar follows the first goal that is still open, and the moves count down to the nearest limit.
void follow_goals(ScoreCard& card, const Session& session) {
    const int moves = static_cast<int>(session.game().move_count());
    std::optional<int> limit;
    card.share = 1.0 * session.goals_met() / static_cast<double>(session.goals().size());
    for (std::size_t index = session.goals().size(); index-- > 0;) {
        const Goal& goal = session.goals()[index];
        const GoalProgress& progress = session.progress()[index];
        if (!progress.is_open()) continue;
        card.share = 1 - 1.0 * progress.to_go / std::max(1, progress.at_start);
        card.status = to_go_text(goal, progress);
        if (goal.moves) limit = std::min(*goal.moves, limit.value_or(*goal.moves));
    }
    card.best = std::to_string(limit ? *limit - moves : moves);
    card.best_caption = limit ? tr("MOVES LEFT") : tr("MOVES");
}

void draw_goals_card(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card,
                     const AppContext& context, const Session& session, const BoardView& view) {
    const int count = static_cast<int>(session.goals().size());
    const ui::Rect lines = open_card(painter, viewport, card);
    for (int index = 0; index < count; ++index) {
        const GoalProgress& progress = session.progress().begin()[index];
        const Star won = session.info().assisted ? Star::Assisted : Star::Won;
        draw_goal_line(painter, viewport, context.assets, context.theme(), lines.row(index, count),
                       {.goal = session.goals().begin()[index],
                        .star = progress.is_met() ? won : Star::NotWon,
                        .is_missed = progress.state == GoalProgress::State::Missed ||
                                     view.is_out_of_reach(static_cast<std::size_t>(index))});
    }
}

/// The best time goes too, since it means nothing beside a count.
void hide_time(ScoreCard& card, const ScoreCard::Count& count) {
    card.caption = count.caption;
    card.figure = std::to_string(count.number);
    card.best.clear();
    card.status = tr("{} done", fmt::format("{}%", std::min(99, ui::nearest(100 * card.share))));
}

std::string why_no_best(const Session& session) {
    if (session.info().assisted) return tr("Assisted");
    const bool is_repeated_time =
        session.type().facts.measure == Measure::Seconds && session.info().played_before;
    return is_repeated_time ? tr("Repeat: no best") : "";
}

ScoreCard score_card_of(const Session& session, const BoardView& view, const ui::Palette& palette) {
    const Measure measure = session.type().facts.measure;
    ScoreCard card{.caption = words_for(measure).caption,
                   .figure = figure_text(measure, session.figure()),
                   .best = session.best() ? standing_text(measure, *session.best()) : "—",
                   .best_caption = tr("YOUR BEST"),
                   .note_color = palette.muted};
    if (!session.goals().empty()) follow_goals(card, session);
    if (session.info().to_beat) {
        card.best = score_text(measure, *session.info().to_beat);
        card.best_caption = tr("TO BEAT");
    }
    view.fill_in(card, palette);
    // In play, the view's own note comes first.
    if (const std::string why = why_no_best(session);
        !why.empty() && (session.is_over() || card.note.empty())) {
        card.note = why;
        card.note_color = palette.muted;
    }
    return card;
}

}  // namespace

void draw_game_panel(ui::Painter& painter, const ui::Viewport& viewport, const PlayLayout& layout,
                     const AppContext& context, const Session& session, BoardView& view) {
    const Measure measure = session.type().facts.measure;
    const std::string time = duration_text(session.info().milliseconds);
    const std::string occasion =
        attempt_occasion(context.game_named(session.type().name), session.game(), session.info());
    draw_header(painter, viewport, layout.header,
                attempt_title(session.type(), session.game(), session.info()),
                occasion.empty() ? view.subtitle() : occasion,
                context.settings().shows_clock && measure != Measure::Seconds ? time : "");
    if (view.draw_over_cards(painter, viewport, layout.score.joined(layout.details))) return;
    if (const std::string notice = view.notice(); notice.empty()) {
        ScoreCard card = score_card_of(session, view, viewport.palette());
        if (card.count && !context.settings().shows_clock && !session.is_over()) hide_time(card, *card.count);
        draw_score_card(painter, viewport, layout.score, card, context.assets);
    } else {
        ui::draw_note(painter, viewport, layout.score, notice,
                      {viewport.px(ui::kBodyText), viewport.palette().text, ui::Align::Centre});
    }
    if (!session.goals().empty())
        return draw_goals_card(painter, viewport, layout.details, context, session, view);
    if (!session.is_over() || view.has_own_ending())
        return view.draw_details(painter, viewport, layout.details);

    Verdict verdict{.heading = session.is_won() ? tr("Solved!") : tr("Game over"),
                    .good = session.is_won(),
                    .assisted = session.info().assisted};
    Summary summary{
        {{}, {tr("Time"), time}, {words_for(measure).label, figure_text(measure, session.figure())}}};
    if (measure == Measure::Seconds)
        summary[1] = {tr("Hints"), session.info().assisted ? tr("Yes") : tr("No")};
    view.sum_up(verdict, summary);
    draw_summary_card(painter, viewport, layout.summary, verdict, summary, context.assets);
}

}  // namespace fruitdrop

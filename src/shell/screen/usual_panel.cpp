#include "shell/screen/usual_panel.hpp"

#include <algorithm>

#include "shell/art/score_format.hpp"
#include "shell/screen/attempt_words.hpp"
#include "shell/screen/game_buttons.hpp"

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

std::vector<GoalLine> goal_lines(const Session& session) {
    std::vector<GoalLine> lines;
    for (const GoalProgress& progress : session.progress()) {
        const Star won = session.info().assisted ? Star::Assisted : Star::Won;
        lines.push_back({.goal = session.goals()[lines.size()],
                         .star = progress.is_met() ? won : Star::NotWon,
                         .is_missed = progress.state == GoalProgress::State::Missed});
    }
    return lines;
}

/// The best time is hidden too, since it means nothing beside a count.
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

ScoreCard score_card_of(const Session& session) {
    const Measure measure = session.type().facts.measure;
    ScoreCard card{.caption = words_for(measure).caption,
                   .figure = figure_text(measure, session.figure()),
                   .best = session.best() ? standing_text(measure, *session.best()) : "—",
                   .best_caption = tr("YOUR BEST")};
    if (!session.goals().empty()) follow_goals(card, session);
    if (session.info().to_beat) {
        card.best = score_text(measure, *session.info().to_beat);
        card.best_caption = tr("TO BEAT");
    }
    return card;
}

Summary summary_of(const Session& session) {
    const Measure measure = session.type().facts.measure;
    Summary summary{.heading = session.is_won() ? tr("Solved!") : tr("Game over"),
                    .good = session.is_won(),
                    .assisted = session.info().assisted};
    summary.rows[1] = {tr("Time"), duration_text(session.info().milliseconds)};
    if (measure == Measure::Seconds)
        summary.rows[1] = {tr("Hints"), session.info().assisted ? tr("Yes") : tr("No")};
    summary.rows[2] = {words_for(measure).label, figure_text(measure, session.figure())};
    return summary;
}

std::string deal_text(const GameEntry& entry, const Session& session) {
    const Origin& origin = session.game().origin();
    const std::string variant = entry.describe(origin.variant);
    if (session.table().own) return marked_as_own(variant);
    return variant + (variant.empty() ? "" : " · ") + tr("Seed {}", origin.seed.value_or(0));
}

}  // namespace

Panel usual_panel(GameScreen& screen) {
    const Session& session = screen.session();
    const bool shows_clock =
        screen.context().settings().shows_clock && session.type().facts.measure != Measure::Seconds;
    return {.title = attempt_title(session.type(), session.game(), session.info()),
            .subtitle = deal_text(screen.entry(), session),
            .clock = shows_clock ? duration_text(session.info().milliseconds) : "",
            .score = score_card_of(session),
            .goals = goal_lines(session),
            .summary = session.is_over() ? std::optional(summary_of(session)) : std::nullopt,
            .buttons = game_buttons(screen),
            // A screen knows of no page, so links_of() in navigation.cpp says what these three open.
            .links = {{"choose", tr("Choose…"), ui::Action::ChooseGame},
                      {"daily-board", tr("Daily board"), ui::Action::Daily},
                      {"scores", tr("Scores"), ui::Action::Scores}}};
}

void finish_panel(Panel& panel, const GameScreen& screen) {
    const Session& session = screen.session();
    ScoreCard& card = panel.score;
    if (std::string occasion = attempt_occasion(screen.entry(), session.game(), session.info());
        !occasion.empty())
        panel.subtitle = std::move(occasion);
    // During play, the view's own note comes first.
    if (std::string why = why_no_best(session); !why.empty() && (session.is_over() || card.note.empty())) {
        card.note = std::move(why);
        card.note_tone = Tone::Plain;
    }
    if (card.count && !screen.context().settings().shows_clock && !session.is_over())
        hide_time(card, *card.count);
}

}  // namespace fruitdrop

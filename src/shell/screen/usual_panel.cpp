#include "shell/screen/usual_panel.hpp"

#include <algorithm>

#include "shell/art/score_format.hpp"
#include "shell/screen/attempt_words.hpp"
#include "shell/screen/game_buttons.hpp"

namespace fruitdrop {
namespace {

std::string caption_for(Measure measure) {
    switch (measure) {
        case Measure::Moves: return tr("MOVES");
        case Measure::Seconds: return tr("TIME");
        default: return tr("SCORE");
    }
}

/// The bar's share follows the first goal that is still open.
double share_of_goals(const Session& session) {
    const auto open = std::ranges::find_if(session.progress(), &GoalProgress::is_open);
    if (open == session.progress().end())
        return 1.0 * session.goals_met() / static_cast<double>(session.goals().size());
    return 1 - 1.0 * open->to_go / std::max(1, open->at_start);
}

/// While a goal has a limit, the large figure counts the moves down to the nearest one. The game does not end
/// there, so the card says what the limit is for.
void count_down_moves(ScoreCard& card, const Session& session) {
    const std::array purposes{translatable("for the first star"), translatable("for the second star"),
                              translatable("for the third star")};
    std::optional<std::size_t> nearest;
    for (std::size_t index = 0; index < session.goals().size(); ++index) {
        const std::optional<int> limit = session.goals()[index].moves;
        if (limit && session.progress()[index].is_open() &&
            (!nearest || limit < session.goals()[*nearest].moves))
            nearest = index;
    }
    if (!nearest) return;
    card.caption = tr("MOVES LEFT");
    card.figure =
        std::to_string(*session.goals()[*nearest].moves - static_cast<int>(session.game().move_count()));
    card.status = session.goals().size() == purposes.size() ? tr(purposes.at(*nearest)) : "";
}

void set_counter(GoalLine& line, std::span<const Goal> earlier, int to_go, int moves) {
    const Goal& goal = line.goal;
    // A goal that repeats an earlier one's task with a limit counts its moves, and not the same things again.
    const auto has_same_task = [&](const Goal& other) {
        return other.type == goal.type && other.amount == goal.amount;
    };
    if (goal.moves && std::ranges::any_of(earlier, has_same_task)) {
        line.counter = tr("in {}", *goal.moves - moves);
    } else if (goal.type == Goal::Type::BigGroup) {
        line.counter = fmt::format("{}/{}", goal.amount - to_go, goal.amount);
    } else {
        line.counter = std::to_string(to_go);
        line.counts_down = true;
    }
}

std::vector<GoalLine> goal_lines(const GameScreen& screen) {
    const Session& session = screen.session();
    constexpr ui::Time kBump{220};
    const Star won = session.info().assisted ? Star::Assisted : Star::Won;
    std::vector<GoalLine> lines;
    for (const GoalProgress& progress : session.progress()) {
        const std::size_t index = lines.size();
        // A counter counts a thing when it lands there, and not when it leaves the board.
        const int flying = screen.view().in_flight_to(index);
        const double since_landing =
            ui::progress(screen.context().now, screen.view().last_landing(index), kBump);
        lines.push_back({.goal = session.goals()[index],
                         .star = progress.is_met() && flying == 0 ? won : Star::NotWon,
                         .is_missed = progress.state == GoalProgress::State::Missed,
                         .bump = 1 - since_landing});
        set_counter(lines.back(), session.goals().first(index), progress.to_go + flying,
                    static_cast<int>(session.game().move_count()));
    }
    return lines;
}

/// The best time is hidden too, since it means nothing beside a count.
void hide_time(ScoreCard& card, const ScoreCard::Count& count) {
    card.caption = count.caption;
    card.figure = std::to_string(count.number);
    card.best_caption.clear();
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
    ScoreCard card{.caption = caption_for(measure), .figure = figure_text(measure, session.figure())};
    if (session.goals().empty()) {
        if (session.best()) card.best = standing_text(measure, *session.best());
        card.best_caption = tr("YOUR BEST");
    } else {
        card.has_bar = false;
        card.status = tr_count("{} move", "{} moves", static_cast<int>(session.game().move_count()));
        card.share = share_of_goals(session);
    }
    if (session.info().to_beat) {
        card.best = score_text(measure, *session.info().to_beat);
        card.best_caption = tr("TO BEAT");
    }
    return card;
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
    Panel panel{.title = attempt_title(session.type(), session.game(), session.info()),
                .subtitle = deal_text(screen.entry(), session),
                .clock = shows_clock ? duration_text(session.info().milliseconds) : "",
                .score = score_card_of(session),
                .goals = goal_lines(screen),
                // A screen knows of no page, so links_of() in navigation.cpp says what these three open.
                .links = {{"choose", tr("Choose…"), ui::Action::ChooseGame},
                          {"daily-board", tr(screen.entry().daily_name), ui::Action::Daily},
                          {"scores", tr("Scores"), ui::Action::Scores}}};
    add_usual_buttons(panel, screen);
    return panel;
}

std::optional<Ending> usual_ending(const Session& session) {
    if (!session.is_over()) return std::nullopt;
    const Measure measure = session.type().facts.measure;
    Ending ending{.heading = session.is_won() ? tr("Solved!") : tr("Game over"),
                  .assisted = session.info().assisted,
                  .result = session.figure(),
                  .measure = measure};
    if (measure == Measure::Moves) ending.rows.push_back({tr("Moves"), std::to_string(session.figure())});
    ending.rows.push_back(measure == Measure::Seconds
                              ? FigureRow{tr("Hints"), session.info().assisted ? tr("Yes") : tr("No")}
                              : FigureRow{tr("Time"), duration_text(session.info().milliseconds)});
    return ending;
}

void finish_panel(Panel& panel, const GameScreen& screen) {
    const Session& session = screen.session();
    ScoreCard& card = panel.score;
    if (std::string occasion = attempt_occasion(screen.entry(), session.game(), session.info());
        !occasion.empty())
        panel.subtitle = std::move(occasion);
    count_down_moves(card, session);
    // During play, the view's own note comes first.
    if (std::string why = why_no_best(session); !why.empty() && (session.is_over() || card.note.empty())) {
        card.note = std::move(why);
        card.note_tone = Tone::Plain;
    }
    if (card.count && !screen.context().settings().shows_clock && !session.is_over())
        hide_time(card, *card.count);
}

}  // namespace fruitdrop

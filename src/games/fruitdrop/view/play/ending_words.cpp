#include "games/fruitdrop/view/play/ending_words.hpp"

#include <algorithm>
#include <array>

#include "base/join.hpp"
#include "engine/own_levels.hpp"
#include "games/fruitdrop/review/review_words.hpp"
#include "games/fruitdrop/view/analysis/summary_note.hpp"
#include "games/fruitdrop/view/board/fruit_board.hpp"
#include "shell/art/goal_line.hpp"
#include "shell/screen/game_screen.hpp"
#include "shell/screen/unlocks.hpp"
#include "store/queries.hpp"

namespace fruitdrop {
namespace {

std::string stars_heading(int stars) {
    const std::array headings{tr("No moves left"), tr("One star"), tr("Two stars!"), tr("Three stars!")};
    return headings.at(static_cast<std::size_t>(stars));
}

void judge_by_goals(Ending& ending, const Session& session) {
    const Level* level = session.level();
    const bool has_a_crown = session.is_level() && ending.stars;
    if (!ending.stars) ending.heading = tr("Solved!");
    if (!session.is_won()) ending.heading = tr("Not this time");
    const auto missed = std::ranges::find_if_not(session.progress(), &GoalProgress::is_met);
    if (missed == session.progress().end()) {
        ending.has_crown = has_a_crown && session.level_stars().crown;
        if (has_a_crown)
            ending.lead =
                ending.has_crown ? tr("You won the crown!") : tr("For a crown, use no help and no undo");
        return;
    }
    const Goal& goal = session.goals().begin()[missed - session.progress().begin()];
    ending.lead = tr("Still to do: {}", goal_text(goal));
    ending.lead_goal = goal;
    if (session.goals_met() > 1) return;
    ending.advice = translated(session.level_info().lesson);
    if (ending.advice.empty() && level != nullptr)
        ending.advice = translated(session.type().chapters()[session.level_place()->chapter].idea);
}

std::string left_over_text(const Outcome& outcome) {
    if (outcome.cleared)
        return outcome.bonus > 0 ? tr("Clearing bonus") + fmt::format(" +{}", outcome.bonus)
                                 : tr("Nothing left");
    const std::string left = tr_count("{} fruit left", "{} fruits left", outcome.left);
    return outcome.penalty > 0 ? fmt::format("{}: −{}", left, outcome.penalty) : left;
}

void judge_by_marks(Ending& ending, const Session& session, const FruitGame& game, AppContext& context) {
    const store::AttemptInfo& info = session.info();
    const int score = game.count();
    ending.result = score;
    ending.rows = {{tr("Biggest group {}", game.largest_group().size), left_over_text(game.outcome())}};
    if (game.outcome().cleared) ending.heading = tr("Board cleared!");
    if (!game.style().refills) ending.stars = session.stars().value_or(0);
    if (!info.star_marks || !info.par) return;

    const std::array wanted{translatable("{} more for a star"), translatable("{} more for two stars"),
                            translatable("{} more for three stars")};
    ending.has_crown = score >= *info.par;
    if (ending.has_crown) {
        if (!info.assisted)
            ending.heading =
                session.has_beaten_par() ? tr("You beat the solver!") : tr("You matched the solver!");
    } else if (ending.stars == kMostStars) {
        if (!info.assisted) ending.lead = tr("{} more for the crown", *info.par - score);
    } else {
        ending.lead = tr(wanted.begin()[*ending.stars], info.star_marks->begin()[*ending.stars] - score);
    }
    if (ending.stars > 1) return;
    const auto kept = kind_advised_by(context.main_screen().advisor_as<Coach>());
    ending.advice = advice_on(game, kept, kind_names_of(context.theme()));
}

/// Returns the daily streak including this game, or 0. The game's result may not be in the store yet.
int streak_with(const Session& session, Profile& profile) {
    const store::AttemptInfo& info = session.info();
    const std::optional<Date> puzzle = date_of_puzzle(info.level);
    const std::string date = puzzle ? date_text(*puzzle) : info.daily;
    const bool counts = puzzle
                            ? session.is_won() && profile.boards().was_seen(store::kDailyPuzzle, date)
                            : info.played_on == date || profile.boards().was_seen(session.type().name, date);
    if (date.empty() || info.played_on.empty() || info.given_moves > 0 || !counts) return 0;
    auto days = profile.store().read(store::daily_results, session.type().name);
    days[date].on_the_day = true;
    return streak(days, profile.today());
}

/// Returns the stars of all levels, with those of this try, which may not be in the store yet.
std::map<int, store::LevelStars> levels_with(const Session& session, Profile& profile) {
    auto solved = profile.store().read(store::solved_levels);
    store::LevelStars& stars = solved[session.info().level];
    stars.unassisted = std::max(stars.unassisted, session.level_stars().unassisted);
    stars.assisted = std::max(stars.assisted, session.level_stars().assisted);
    return solved;
}

std::optional<Ending::Reward> next_reward(const Session& session, AppContext& context) {
    const std::optional<Unlock> next = next_unlock(context, levels_with(session, context.profile));
    if (!next) return std::nullopt;
    return Ending::Reward{next->picture,
                          tr("{} of {} stars for: {}", next->stars_held, next->stars_needed, next->name),
                          1.0 * next->stars_held / next->stars_needed};
}

/// Announces a finished chapter. The text is empty until each level of the chapter has a star.
std::string chapter_news(const Session& session, Profile& profile, const Chapter& chapter) {
    const Journey journey(session.type().chapters(), levels_with(session, profile));
    if (journey.solved_in(chapter) < std::ssize(chapter.level_ids)) return "";
    return tr("Chapter done, with {} of {} stars", journey.stars_in(chapter),
              kMostStars * chapter.level_ids.size());
}

void add_news(Ending& ending, const Session& session, Profile& profile) {
    const store::AttemptInfo& info = session.info();
    const int score = session.game().count();
    std::vector<std::string> news;
    if (info.to_beat) {
        ending.is_good_news = score >= *info.to_beat;
        news.push_back(ending.is_good_news ? tr("You beat the challenge of {}", *info.to_beat)
                                           : tr("{} short of the challenge", *info.to_beat - score));
        if (score == *info.to_beat) news.back() = tr("Level with the challenge");
    }
    if (const int days = streak_with(session, profile); days > 0) news.push_back(tr("Day {} in a row", days));
    if (const std::optional<LevelPlace> place = session.level_place(); place && session.is_won())
        news.push_back(chapter_news(session, profile, session.type().chapters()[place->chapter]));
    std::erase(news, "");
    ending.news = join(news, " · ");
}

}  // namespace

Ending ending_of(const Session& session, AppContext& context) {
    const auto& game = static_cast<const FruitGame&>(session.game());
    Ending ending{.heading = stars_heading(session.stars().value_or(0)),
                  .stars = session.stars(),
                  .assisted = session.info().assisted};
    if (session.goals().empty()) {
        judge_by_marks(ending, session, game, context);
    } else {
        judge_by_goals(ending, session);
    }
    if (ending.assisted && ending.stars > 0 && (ending.advice.empty() || session.is_level()))
        ending.advice = session.is_level()
                            ? tr("Help made these stars hollow. A try without help fills them.")
                            : tr("You have had help with this board, so it sets no best.");
    if (session.level() != nullptr && ending.advice.empty()) ending.reward = next_reward(session, context);
    add_news(ending, session, context.profile);
    return ending;
}

}  // namespace fruitdrop

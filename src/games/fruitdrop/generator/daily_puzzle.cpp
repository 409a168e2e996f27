#include "games/fruitdrop/generator/daily_puzzle.hpp"

#include "base/asset_files.hpp"
#include "engine/daily.hpp"
#include "games/fruitdrop/generator/goal_fitting.hpp"
#include "games/fruitdrop/generator/level_players.hpp"

namespace fruitdrop {
namespace {

constexpr std::array kWeekdays{Weekday{"monday", "🦔", 55, 95, 30},    Weekday{"tuesday", "🌈", 38, 72, 15},
                               Weekday{"wednesday", "📦", 26, 56, 10}, Weekday{"thursday", "💥", 16, 42, 6},
                               Weekday{"friday", "🧱", 8, 28, 8},      Weekday{"saturday", "🧊", 2, 18, 3},
                               Weekday{"sunday", "🎪", 0, 6, 2}};

/// Each week takes the next of the outline's boards.
Outline outline_for(Date date) {
    const auto days = std::chrono::sys_days(date) - std::chrono::sys_days(std::chrono::year(0) / 1 / 3);
    const auto week = static_cast<std::size_t>(days.count() / kDaysInWeek);
    return read_outline(read_asset(fmt::format("puzzles/{}.txt", weekday_of(date).outline)), week);
}

/// Returns how many percentage points the seeker's wins are from the middle half of the weekday's band. The
/// rest of the band is room for the chance in this measurement.
int distance_from_band(const GoalState& start, const Weekday& day, int games, Random& random) {
    const int margin = (day.most_ease - day.least_ease + 3) / 4;
    const int ease = 100 * seeker_wins(start, games, random) / games;
    return std::max(
        {0, (day.least_ease > 0 ? day.least_ease + margin : 0) - ease, ease - (day.most_ease - margin - 1)});
}

/// Returns 0 for a puzzle that will do, and more the further it is from that. The quick tests come first.
int faults_of(const FruitGame& game, const LevelInfo& level, const Weekday& day, Random& random) {
    constexpr int kFewGames = 25;
    constexpr int kManyGames = 800;
    constexpr int kChanceInFewGames = 6;
    constexpr int kLeastFirstGoals = 18;
    const GoalState start(game, level.goals);
    if (const int rough = distance_from_band(start, day, kFewGames, random); rough > kChanceInFewGames)
        return rough;
    const int first_goals = seeker_wins({game, std::span(level.goals).first(1)}, kFewGames, random);
    if (first_goals < kLeastFirstGoals) return kLeastFirstGoals - first_goals;
    const auto luck = static_cast<int>(star_rates(LevelPlayer::Random, start, 100, random).back());
    if (luck > day.most_luck) return luck - day.most_luck;
    return distance_from_band(start, day, kManyGames, random);
}

/// Fills the outline a few times, each a small change to the best so far, and returns a puzzle if one will
/// do.
std::optional<FruitGame> try_outline(const Outline& outline, const Weekday& day, Random& random) {
    constexpr std::int64_t kNodes = 400;
    std::optional<FruitGame> best;
    int fewest_faults = 0;
    for (int tried = 0; tried < outline.tries; ++tried) {
        FruitGame game = best ? refilled(best->start(), outline, kChanceOfChange, random)
                              : refilled(outline.game.start(), outline, 100, random);
        std::optional<LevelInfo> level = fit_goals(game, outline.goals, {.nodes = kNodes});
        if (!level || !keeps_to(outline, *level)) continue;
        const int faults = faults_of(game, *level, day, random);
        level->name = outline.game.level_info().name;
        level->lesson = outline.game.level_info().lesson;
        game.set_level_info(*level);
        if (faults == 0) return game;
        if (best && faults > fewest_faults) continue;
        best = std::move(game);
        fewest_faults = faults;
    }
    return std::nullopt;
}

/// Puts other fruit in the place of the outline's, so that one Monday does not look like the last.
void choose_kinds(Outline& outline, Random& random) {
    std::vector<Kind> kinds{1, 2, 3, 4, 5, 6};
    random.shuffle(kinds);
    kinds.resize(outline.kinds.size());
    outline.kinds = kinds;
    for (GoalOutline& open : outline.goals) {
        if (open.goal.names_a_kind()) open.goal.amount = kinds.begin()[open.goal.amount - 1];
    }
}

}  // namespace

const Weekday& weekday_of(Date date) {
    return kWeekdays.at(std::chrono::weekday(date).iso_encoding() - 1);
}

FruitGame daily_puzzle(Date date) {
    Random random(daily_seed(date));
    Outline outline = outline_for(date);
    choose_kinds(outline, random);
    while (true) {
        if (std::optional<FruitGame> found =
                try_outline(with_pieces_scattered(outline, random), weekday_of(date), random))
            return std::move(*found);
    }
}

FruitGame without_solution(FruitGame level) {
    LevelInfo info = level.level_info();
    info.solution.clear();
    level.set_level_info(std::move(info));
    return level;
}

std::optional<Date> recent_puzzle_date(const FruitGame& game, Date today) {
    for (int ahead = 1; ahead >= -kDaysInWeek; --ahead) {
        const Date date = days_after(today, ahead);
        // The name tells the weekday, so that no other day's puzzle has to be made.
        if (outline_for(date).game.level_info().name != game.level_info().name) continue;
        const FruitGame puzzle = daily_puzzle(date);
        if (puzzle.rule_set() == game.rule_set() && puzzle.board_key() == game.board_key() &&
            puzzle.goals() == game.goals())
            return date;
    }
    return std::nullopt;
}

}  // namespace fruitdrop

// Chooses the open numbers of a filled outline's goals, and rates the level that results.
#pragma once

#include "games/fruitdrop/search/goal_search.hpp"
#include "pieces/settle.hpp"
#include "tools/level_outline.hpp"
#include "tools/model_players.hpp"

namespace fruitdrop {

struct RatedLevel {
    FruitGame game;
    std::vector<Goal> goals{};
    std::vector<Cell> solution{};
    StarRates random{};
    StarRates seeker{};
    /// How often the seeker meets the first goal when it looks at no other.
    double first_goal = 0;
    int first_moves = 0;
    int winning_first_moves = 0;
    /// The generator keeps the level with the fewest faults.
    double faults = 0;
};

/// The search is limited by nodes, so that an outline always gives the same level.
inline std::optional<std::vector<Cell>> winning_line(const GoalState& start, std::int64_t nodes) {
    Evaluation found = search_goals(start, kMostStars, {.nodes = nodes});
    return found.value == kMostStars ? std::optional(std::move(found.line)) : std::nullopt;
}

inline int moves_to_meet(const RatedLevel& level, std::size_t goal) {
    GoalState state(level.game, level.goals);
    while (!state.progress(goal).is_met()) state.play(level.solution.begin()[state.move_count()]);
    return state.move_count();
}

/// Makes each open goal as hard as the search can still meet along with the others, starting with the last.
inline void tighten_goals(RatedLevel& level, const Outline& outline, std::int64_t nodes) {
    for (std::size_t index = kMostStars; index-- > 0;) {
        Goal& goal = level.goals[index];
        const GoalOutline& open = outline.goals[index];
        const auto try_harder = [&](const Goal& harder) {
            const Goal easier = std::exchange(goal, harder);
            const auto line = winning_line({level.game, level.goals}, nodes);
            line ? static_cast<void>(level.solution = *line) : static_cast<void>(goal = easier);
            return line.has_value();
        };
        if (open.has_open_amount) {
            for (const int step :
                 goal.type == Goal::Type::Score ? std::vector{80, 20, 5} : std::vector{4, 1}) {
                while (try_harder({goal.type, goal.amount / step * step + step, goal.moves})) continue;
            }
        }
        if (!open.spare_moves) continue;
        while (moves_to_meet(level, index) > 1 &&
               try_harder({goal.type, goal.amount, moves_to_meet(level, index) - 1}))
            continue;
        goal.moves = moves_to_meet(level, index) + *open.spare_moves;
    }
}

/// Whether the level can do without the piece that its outline says it needs. A piece that helps is not
/// needed if half of the kinds would do as well in its place.
inline bool can_do_without(const RatedLevel& level, const Outline& outline, std::int64_t nodes) {
    const auto* rule = std::ranges::find(kPieceRules, outline.needs, &PieceRule::name);
    if (rule == kPieceRules.end() && outline.needs != "earned")
        throw InputError("needs: takes the name of a piece, or earned");
    const bool is_help = rule == kPieceRules.end() || rule->is_wild || rule->bursts;
    const auto wins_with = [&](Kind kind) {
        FruitPosition start = level.game.start();
        if (rule == kPieceRules.end()) start.group_for_pod = 0;
        // A piece that helps becomes an ordinary fruit, and one that is in the way is taken off.
        for (const Cell cell : rule != kPieceRules.end() ? start.cells_with(rule->piece) : Group{})
            start.put({cell, is_help ? kind : start.board.at(cell)});
        settle(start, level.game.rules().closing_side, nullptr);
        FruitGame without(level.game.rules(), level.game.style(), start);
        if (is_help) return winning_line({without, level.goals}, nodes).has_value();
        for (const Cell move : level.solution) without.play(move);
        return GoalState(without, level.goals).goals_met() == kMostStars;
    };
    return 2 * std::ranges::count_if(outline.kinds, wins_with) >= std::ssize(outline.kinds);
}

/// Gives no level if the board cannot be won within the outline's bounds, or has more faults than
/// `most_faults`.
inline std::optional<RatedLevel> rate_level(const FruitGame& game, const Outline& outline,
                                            double most_faults) {
    constexpr std::int64_t kQuickNodes = 1'500;
    constexpr std::int64_t kCarefulNodes = 30'000;
    RatedLevel level{game};
    for (const GoalOutline& open : outline.goals) level.goals.push_back(open.goal);
    const auto line = winning_line({game, level.goals}, kQuickNodes);
    if (!line || GoalState(game, level.goals).goals_met() > 0) return std::nullopt;
    level.solution = *line;
    tighten_goals(level, outline, kQuickNodes);
    const auto is_twice = [&](const Goal& goal) { return std::ranges::count(level.goals, goal) > 1; };
    if (std::ssize(level.solution) < outline.fewest_moves ||
        std::ssize(level.solution) > outline.most_moves || std::ranges::any_of(level.goals, is_twice))
        return std::nullopt;

    const GoalState start(game, level.goals);
    Random random(1);
    level.random = star_rates(random_stars, start, 200, random);
    level.seeker = star_rates(seeker_stars, start, 50, random);
    level.first_goal = star_rates(seeker_stars, {game, std::span(level.goals).first(1)}, 25, random).front();
    const double lucky = outline.ease >= 90 ? 0 : std::max(0.0, level.random.back() - 3);
    const double lone = static_cast<double>(std::ranges::count(clusters_of(game.start()), 1U, &Group::size)) /
                        std::max(1, game.board().fruit_count());
    level.faults = std::abs(level.seeker.back() - outline.ease) / 10 + lucky / 2 +
                   std::max(0.0, 85 - level.first_goal) / 10 + 4 * lone;
    if (level.faults > most_faults) return std::nullopt;

    for (const Group& move : moves_of(game.start())) {
        GoalState next = start;
        next.play(move.front());
        ++level.first_moves;
        level.winning_first_moves += winning_line(next, kQuickNodes) ? 1 : 0;
    }
    if (outline.ease < 90) level.faults += 3.0 * level.winning_first_moves / level.first_moves;
    if (level.faults > most_faults ||
        (!outline.needs.empty() && can_do_without(level, outline, kCarefulNodes)))
        return std::nullopt;
    return level;
}

}  // namespace fruitdrop

// Rates the level that a filled outline makes.
#pragma once

#include "games/fruitdrop/generator/goal_fitting.hpp"
#include "games/fruitdrop/generator/level_players.hpp"
#include "games/fruitdrop/rules/groups.hpp"
#include "pieces/settle.hpp"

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
        if (is_help) return winning_line({without, level.goals}, {.nodes = nodes}).has_value();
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
    const std::optional<LevelInfo> fitted = fit_goals(game, outline.goals, {.nodes = kQuickNodes});
    if (!fitted || !keeps_to(outline, *fitted)) return std::nullopt;
    RatedLevel level{game, fitted->goals, fitted->solution};

    const GoalState start(game, level.goals);
    Random random(1);
    level.random = star_rates(LevelPlayer::Random, start, 200, random);
    level.seeker = star_rates(LevelPlayer::Seeker, start, 50, random);
    level.first_goal =
        star_rates(LevelPlayer::Seeker, {game, std::span(level.goals).first(1)}, 25, random).front();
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
        level.winning_first_moves += winning_line(next, {.nodes = kQuickNodes}) ? 1 : 0;
    }
    if (outline.ease < 90) level.faults += 3.0 * level.winning_first_moves / level.first_moves;
    if (level.faults > most_faults ||
        (!outline.needs.empty() && can_do_without(level, outline, kCarefulNodes)))
        return std::nullopt;
    return level;
}

}  // namespace fruitdrop

#include "games/fruitdrop/editor/goal_suggestions.hpp"

#include "games/fruitdrop/editor/draft.hpp"
#include "games/fruitdrop/generator/goal_fitting.hpp"
#include "games/fruitdrop/generator/level_players.hpp"
#include "games/fruitdrop/rules/groups.hpp"

namespace fruitdrop {
namespace {

constexpr std::int64_t kNodesForAGoal = 3'000;

/// No search of a moment could take every fruit of a kind from a board with more than this many.
constexpr int kMostFruitToClear = 250;

/// Lists what a level on this board could ask for, with the most telling first.
std::vector<GoalOutline> tasks_for(const FruitGame& board) {
    using Type = Goal::Type;
    std::vector<GoalOutline> tasks{{{Type::Rescue}}, {{Type::Smash}}, {{Type::Thaw}}};
    if (board.start().fruit_left() <= kMostFruitToClear) {
        tasks.push_back({{Type::Clear}});
        for (Kind kind = 1; kind <= kMostKinds; ++kind) tasks.push_back({{Type::Harvest, kind}});
    }
    Struck best;
    for (const Group& move : moves_of(board.start())) {
        Struck struck = strike_at(board.start(), board.rules(), move.front()).value();
        if (struck.fruit.size() > best.fruit.size()) best = std::move(struck);
    }
    const int largest = std::max<int>(kSmallestGroup, best.removal().size);
    for (const int more : {2, 0}) tasks.push_back({{Type::BigGroup, largest + more}});
    for (const int times : {2, 1}) tasks.push_back({{Type::Score, std::max(1, times * best.points)}});
    std::erase_if(tasks, [&](const GoalOutline& task) {
        return !has_a_point(task.goal, board.rule_set(), board.start());
    });
    return tasks;
}

/// Takes each task that can be done along with those before it, until there are two.
std::vector<GoalOutline> tasks_that_go_together(const FruitGame& board, const solver::Options& budget) {
    std::vector<GoalOutline> chosen;
    std::vector<Goal> goals;
    for (const GoalOutline& task : tasks_for(board)) {
        if (!task.goal.names_a_kind() && !goals.empty() && goals.back().type == task.goal.type) continue;
        goals.push_back(task.goal);
        winning_line({board, goals}, budget) ? chosen.push_back(task) : goals.pop_back();
        if (chosen.size() == kMostStars - 1) break;
    }
    return chosen;
}

}  // namespace

LevelInfo suggest_goals(const FruitGame& board, const std::stop_token& stop) {
    constexpr int kGames = 20;
    const solver::Options budget{.nodes = kNodesForAGoal, .bytes = kCoachBytes, .stop = stop};
    std::vector<GoalOutline> tasks = tasks_that_go_together(board, budget);
    if (tasks.size() < kMostStars - 1) return {};

    // The third goal is to do the first task quickly, with one move to spare.
    tasks.push_back({.goal = tasks.front().goal, .spare_moves = 1});
    std::optional<LevelInfo> level = fit_goals(board, tasks, budget);
    if (!level) return {};
    const auto ease_of = [&](std::size_t goal) {
        Random random(1);
        return seeker_wins({board, std::span(level->goals).subspan(goal, 1)}, kGames, random);
    };
    if (board.start().fruit_left() <= kMostFruitToClear && ease_of(1) > ease_of(0))
        std::swap(level->goals[0], level->goals[1]);
    return *level;
}

}  // namespace fruitdrop

#include "games/fruitdrop/editor/goal_suggestions.hpp"

#include "games/fruitdrop/editor/draft.hpp"
#include "games/fruitdrop/generator/goal_fitting.hpp"
#include "games/fruitdrop/generator/level_players.hpp"

namespace fruitdrop {
namespace {

constexpr std::int64_t kNodesForAGoal = 3'000;

/// Lists what a level on this board could ask for, with the most telling first.
std::vector<GoalOutline> tasks_for(const FruitGame& board) {
    using Type = Goal::Type;
    std::vector<GoalOutline> tasks{{{Type::Rescue}}, {{Type::Smash}}, {{Type::Thaw}}, {{Type::Clear}}};
    for (Kind kind = 1; kind <= kMostKinds; ++kind) tasks.push_back({{Type::Harvest, kind}});
    tasks.push_back({{Type::BigGroup, kSmallestGroup}, /*has_open_amount=*/true});
    tasks.push_back({{Type::Score, 1}, /*has_open_amount=*/true});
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
        goals.push_back(task.goal);
        winning_line({board, goals}, budget) ? chosen.push_back(task) : goals.pop_back();
        if (chosen.size() == kMostStars - 1) break;
    }
    return chosen;
}

}  // namespace

LevelInfo suggest_goals(const FruitGame& board, const std::stop_token& stop) {
    constexpr int kGames = 20;
    constexpr int kMostCellsToRate = 150;
    const solver::Options budget{.nodes = kNodesForAGoal, .bytes = kCoachBytes, .stop = stop};
    std::vector<GoalOutline> tasks = tasks_that_go_together(board, budget);
    if (tasks.size() < kMostStars - 1) return {};
    std::optional<LevelInfo> level = fit_goals(board, tasks, budget);
    if (!level) return {};

    // The third goal is to do the first task quickly, with one move to spare.
    tasks = {{level->goals[0]}, {level->goals[1]}, {.goal = level->goals[0], .spare_moves = 1}};
    level = fit_goals(board, tasks, budget);
    if (!level) return {};
    const auto ease_of = [&](std::size_t goal) {
        Random random(1);
        return seeker_wins({board, std::span(level->goals).subspan(goal, 1)}, kGames, random);
    };
    if (board.start().fruit_left() <= kMostCellsToRate && ease_of(1) > ease_of(0))
        std::swap(level->goals[0], level->goals[1]);
    return *level;
}

}  // namespace fruitdrop

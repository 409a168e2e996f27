#include "games/fruitdrop/search/level_verdict.hpp"

namespace fruitdrop {

LevelVerdict judge_level(const FruitGame& level, std::int64_t nodes, const std::stop_token& stop) {
    using Answer = LevelVerdict::Answer;
    const GoalState start(level, level.goals());
    const solver::Options budget = node_budget(level.board(), nodes, stop);
    const auto count = static_cast<int>(level.goals().size());
    const Evaluation all = search_goals(start, count, budget);
    if (all.value == count) return {Answer::AllGoals, all.line};
    if (!all.is_exact) return {};
    if (all.value > 0) return {Answer::NotAllGoals};
    const Evaluation any = search_goals(start, 1, budget);
    return {any.value == 0 && any.is_exact ? Answer::NoGoal : Answer::NotAllGoals};
}

LevelVerdict with_fewest_moves(LevelVerdict verdict, const FruitGame& level, std::int64_t nodes,
                               const std::stop_token& stop) {
    if (verdict.answer != LevelVerdict::Answer::AllGoals) return verdict;
    std::vector<Goal> goals = level.goals();
    const auto count = static_cast<int>(goals.size());
    while (verdict.solution.size() > 1) {
        const int limit = static_cast<int>(verdict.solution.size()) - 1;
        for (Goal& goal : goals) goal.moves = std::min(limit, goal.moves.value_or(limit));
        const Evaluation found = search_goals({level, goals}, count, node_budget(level.board(), nodes, stop));
        if (found.value < count) return {verdict.answer, verdict.solution, found.is_exact};
        verdict.solution = found.line;
    }
    verdict.is_shortest = true;
    return verdict;
}

LevelVerdict with_impossible_goals(LevelVerdict verdict, const FruitGame& level, std::int64_t nodes,
                                   const std::stop_token& stop) {
    if (verdict.answer == LevelVerdict::Answer::NoGoal) verdict.impossible = level.goals();
    if (verdict.answer != LevelVerdict::Answer::NotAllGoals) return verdict;
    for (const Goal& goal : level.goals()) {
        const std::vector<Goal> alone{goal};
        const Evaluation found = search_goals({level, alone}, 1, node_budget(level.board(), nodes, stop));
        if (found.value == 0 && found.is_exact) verdict.impossible.push_back(goal);
    }
    return verdict;
}

std::string warning_about(const LevelVerdict& verdict) {
    if (verdict.answer == LevelVerdict::Answer::NoGoal) return tr("This level cannot be won.");
    return verdict.answer == LevelVerdict::Answer::NotAllGoals
               ? tr("This level cannot be won in full: its goals cannot all be met.")
               : "";
}

}  // namespace fruitdrop

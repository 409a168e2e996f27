#include "games/fruitdrop/coach/goal_advice.hpp"

#include "games/fruitdrop/search/goal_search.hpp"
#include "games/fruitdrop/search/par.hpp"

namespace fruitdrop {
namespace {

constexpr solver::Seconds kTimeForAllGoals{0.8};
constexpr solver::Seconds kTimeForFewerGoals{0.3};

}  // namespace

GoalAdvice::Key GoalAdvice::key_of(const GoalState& goal_state) {
    constexpr Key kSpread = 998'244'353;
    return goal_state.key() * kSpread + static_cast<Key>(goal_state.position().points);
}

GoalKnowledge GoalAdvice::look_up(Key key) const {
    const std::scoped_lock lock(mutex_);
    const auto found = known_.find(key);
    return found != known_.end() ? found->second : GoalKnowledge{};
}

void GoalAdvice::learn(GoalState goal_state, std::span<const Cell> moves) {
    std::vector<PlanStep> steps;
    std::size_t useful = 0;
    Plan plan{.goals_met = goal_state.goals_met()};
    for (const Cell move : moves) {
        const Key from = key_of(goal_state);
        steps.emplace_back(from, move, goal_state.play(move));
        if (goal_state.goals_met() == plan.goals_met) continue;
        const Outcome end = goal_state.outcome();
        plan = {.gain = end.bonus - end.penalty, .goals_met = goal_state.goals_met()};
        useful = steps.size();
    }
    const std::scoped_lock lock(mutex_);
    while (useful-- > 0) {
        plan = steps[useful].then(plan);
        GoalKnowledge& here = known_[steps[useful].from];
        if (!here.plan || here.plan->goals_met < plan.goals_met) here.plan = plan;
        here.meets_all |= plan.goals_met == std::ssize(goal_state.goals());
    }
}

void GoalAdvice::look_for_all(const FruitGame& game, std::span<const Goal> goals,
                              const std::stop_token& stop) {
    const GoalState goal_state(game, goals);
    const Key key = key_of(goal_state);
    if (const GoalKnowledge known = look_up(key); known.meets_all || known.searched) return;
    const int all = static_cast<int>(goals.size());
    const GoalLine line =
        search_goals(game, goals, all, {.time = kTimeForAllGoals, .bytes = kCoachBytes, .stop = stop});
    learn(goal_state, line.moves);
    if (stop.stop_requested()) return;
    const std::scoped_lock lock(mutex_);
    known_[key].searched = true;
    known_[key].proven_lost = line.proven && line.goals_met < all;
}

void GoalAdvice::look_for_most(const FruitGame& game, std::span<const Goal> goals,
                               const std::stop_token& stop) {
    const GoalState goal_state(game, goals);
    const Key key = key_of(goal_state);
    for (int wanted = static_cast<int>(goals.size()) - 1; wanted > goal_state.goals_met(); --wanted) {
        const GoalKnowledge known = look_up(key);
        if (known.settled || (known.plan && known.plan->goals_met >= wanted)) break;
        const solver::Options options{.time = kTimeForFewerGoals, .bytes = kCoachBytes, .stop = stop};
        learn(goal_state, search_goals(game, goals, wanted, options).moves);
    }
    const std::scoped_lock lock(mutex_);
    known_[key].settled |= !stop.stop_requested();
}

}  // namespace fruitdrop

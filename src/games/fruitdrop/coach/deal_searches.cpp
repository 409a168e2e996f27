#include "games/fruitdrop/coach/deal_searches.hpp"

#include "games/fruitdrop/search/goal_search.hpp"
#include "games/fruitdrop/search/refill_advice.hpp"
#include "games/fruitdrop/search/solving.hpp"

namespace fruitdrop {
namespace {

using namespace std::chrono_literals;

/// The exact search is limited by nodes and not by time, so that it solves the same boards on any machine.
constexpr int kExactNodes = 200'000;
constexpr auto kFirstLook = 50ms;
constexpr auto kClearingSearch = 800ms;
constexpr auto kSecondLook = 1200ms;
constexpr auto kTimeForAllGoals = 240ms;
constexpr auto kTimeForFewerGoals = 60ms;

solver::Options time_budget(solver::Seconds time, const std::stop_token& stop,
                            solver::Goal goal = solver::Goal::Score) {
    return {.goal = goal, .time = time, .bytes = kCoachBytes, .stop = stop};
}

bool clearing_pays(const Rules& rules) {
    // Where each fruit pays the same, the best game is the one that leaves fewest.
    return rules.clear_bonus > 0 || rules.points(4) == 2 * rules.points(2);
}

}  // namespace

DealSearches::DealSearches(const FruitGame& game, const LevelInfo& level, Wake wake)
    : fresh_(game.restarted()), goals_(level.goals), wake_(std::move(wake)) {
    if (!refills()) cache_.learn(start(), level.solution);
}

bool DealSearches::is_for(const FruitGame& game, const LevelInfo& level) const {
    return fresh_.start() == game.start() && fresh_.rules() == game.rules() &&
           fresh_.style() == game.style() && goals_ == level.goals;
}

Aim DealSearches::aim() const {
    if (refills()) return Aim::Score;
    if (!goals_.empty()) return Aim::Goals;
    return clearing_pays(fresh_.rules()) ? Aim::Clearing : Aim::Score;
}

Par DealSearches::find_par(const std::stop_token& stop) {
    Par par = fruitdrop::find_par(fresh_, stop).value_or(Par{});
    cache_.learn(start(), par.best.line);
    return par;
}

void DealSearches::search_start(const std::stop_token& stop) {
    if (aim() == Aim::Clearing) look_for_clearing(start(), stop);
    if (aim() == Aim::Goals) look_for_all_goals(start(), stop);
}

void DealSearches::search(std::span<const GoalState> recent, const std::stop_token& stop) {
    if (aim() == Aim::Goals) return search_with_goals(recent, stop);
    if (recent.back().outcome().over) return;
    refills() ? search_with_refills(recent.back(), stop) : search_without_goals(recent.back(), stop);
}

void DealSearches::search_with_refills(const GoalState& state, const std::stop_token& stop) {
    for (const auto time : {kFirstLook, kSecondLook}) {
        const Cell move = refill_advice(state, time_budget(time, stop));
        if (stop.stop_requested()) return;
        cache_.learn(state, std::span(&move, 1));
        note_search(Aim::Score, state, Searched::Once, stop);
    }
}

void DealSearches::search_without_goals(const GoalState& state, const std::stop_token& stop) {
    if (!look_exactly(state, stop)) {
        look_for_score(state, kFirstLook, stop);
        if (aim() == Aim::Clearing) look_for_clearing(state, stop);
        look_for_score(state, kSecondLook, stop);
    }
    note_search(Aim::Score, state, Searched::Fully, stop);
}

void DealSearches::search_with_goals(std::span<const GoalState> recent, const std::stop_token& stop) {
    const GoalState& here = recent.back();
    if (most_goals_known(here) == std::ssize(goals_)) return;
    const bool is_solved = here.outcome().over || look_exactly(here, stop);
    look_for_all_goals(here, stop);
    look_for_fewer_goals(here, stop);
    // When no further goal can be met, the hint aims for the score instead.
    if (!is_solved && most_goals_known(here) == here.goals_met()) look_for_score(here, kFirstLook, stop);

    // The hint has not waited for this longer search, but improves if it finds more.
    if (most_goals_known(here) < std::ssize(goals_) &&
        !cache_.look_up(Aim::Goals, LineCache::Key(here)).is_ruled_out)
        search_for_all_goals(here, kSecondLook, stop);

    // A quick player leaves positions unsearched, and one of them may be the place to rewind to.
    for (std::size_t index = recent.size() - 1;
         index > 0 && most_goals_known(recent[index]) < std::ssize(goals_); --index)
        look_for_all_goals(recent[index - 1], stop);
}

bool DealSearches::look_exactly(const GoalState& state, const std::stop_token& stop) {
    const auto solve_for = [&](solver::Goal goal) {
        const std::optional<solver::Solution> solution =
            solve_exactly(fresh_.rule_set(), state.position(),
                          {.goal = goal,
                           .nodes = kExactNodes / solver::node_cost(state.position().board),
                           .bytes = kCoachBytes,
                           .stop = stop});
        if (!solution) return false;
        cache_.learn(state, solution->moves);
        if (goal == solver::Goal::Clear && !solution->outcome.cleared)
            note_search(Aim::Clearing, state, Searched::Fully, stop, /*is_ruled_out=*/true);
        return true;
    };
    const bool is_solved = solve_for(solver::Goal::Score) && solve_for(solver::Goal::Clear);
    note_search(Aim::Score, state, Searched::Once, stop);
    return is_solved || stop.stop_requested();
}

void DealSearches::look_for_score(const GoalState& state, solver::Seconds time, const std::stop_token& stop) {
    if (stop.stop_requested()) return;
    const solver::Solution solution = solve(fresh_.rule_set(), state.position(), time_budget(time, stop));
    if (stop.stop_requested()) return;
    cache_.learn(state, solution.moves);
    wake_();
}

void DealSearches::look_for_clearing(const GoalState& state, const std::stop_token& stop) {
    const Knowledge known = cache_.look_up(Aim::Clearing, LineCache::Key(state));
    if (known.best || known.searched != Searched::NotYet || stop.stop_requested()) return;
    const solver::Solution solution =
        solve(fresh_.rule_set(), state.position(), time_budget(kClearingSearch, stop, solver::Goal::Clear));
    if (solution.outcome.cleared) cache_.learn(state, solution.moves);
    note_search(Aim::Clearing, state, Searched::Fully, stop, solution.proven && !solution.outcome.cleared);
}

void DealSearches::look_for_all_goals(const GoalState& state, const std::stop_token& stop) {
    if (most_goals_known(state) == std::ssize(goals_) || stop.stop_requested() ||
        cache_.look_up(Aim::Goals, LineCache::Key(state)).searched != Searched::NotYet)
        return wake_();
    search_for_all_goals(state, kTimeForAllGoals, stop);
}

void DealSearches::search_for_all_goals(const GoalState& state, solver::Seconds time,
                                        const std::stop_token& stop) {
    const int all = static_cast<int>(goals_.size());
    const Evaluation found = search_goals(state, all, time_budget(time, stop));
    cache_.learn(state, found.line);
    note_search(Aim::Goals, state, Searched::Once, stop, found.is_exact && found.value < all);
}

void DealSearches::look_for_fewer_goals(const GoalState& state, const std::stop_token& stop) {
    if (cache_.look_up(Aim::Goals, LineCache::Key(state)).searched == Searched::Fully) return;
    for (int wanted = static_cast<int>(goals_.size()) - 1; wanted > most_goals_known(state); --wanted)
        cache_.learn(state, search_goals(state, wanted, time_budget(kTimeForFewerGoals, stop)).line);
    note_search(Aim::Goals, state, Searched::Fully, stop);
}

int DealSearches::most_goals_known(const GoalState& state) const {
    const std::optional<Evaluation> best = cache_.look_up(Aim::Goals, LineCache::Key(state)).best;
    return best ? best->value : state.goals_met();
}

void DealSearches::note_search(Aim aim, const GoalState& state, Searched searched,
                               const std::stop_token& stop, bool is_ruled_out) {
    if (stop.stop_requested()) return;
    cache_.note_search(aim, LineCache::Key(state), searched, is_ruled_out);
    wake_();
}

}  // namespace fruitdrop

#include "games/fruitdrop/search/goal_search.hpp"

#include <algorithm>

#include "games/fruitdrop/search/goal_beam.hpp"

namespace fruitdrop {
namespace {

/// Alternates between the score solver, whose games often meet a goal by chance, and ever wider beams.
class GoalSearch {
public:
    GoalSearch(const GoalState& start, int wanted, const solver::Options& options)
        : start_(start), wanted_(wanted), options_(options) {
        const std::span<const Goal> goals = start.goals();
        for (std::size_t index = 0; index < goals.size(); ++index) {
            if (start_.may_meet(index)) open_.push_back(goals[index]);
        }
        for (const solver::Goal aim : {solver::Goal::Clear, solver::Goal::Score}) {
            const auto helps = [&](const Goal& goal) { return aim_for(goal) == aim; };
            if (!rules_.style.refills && start.position().is_plain() && std::ranges::any_of(open_, helps))
                aims_.push_back(aim);
        }
    }

    Evaluation run() {
        consider(start_, {});
        best_.is_exact |= start_.most_goals() < wanted_;
        const double solver_share = std::ranges::all_of(open_, is_solver_aim) ? 0.9 : 0.25;
        // The first rounds are short, so that an easy goal is answered at once.
        for (const double until : {1.0 / 64, 1.0 / 8, 1.0}) {
            const double share =
                (until - spent()) * solver_share / std::max(1.0, static_cast<double>(aims_.size()));
            std::erase_if(aims_, [&](solver::Goal aim) { return ask_solver(aim, share); });
            widen_beams(until);
        }
        best_.largest = evaluate_line(rules_, start_.position(), best_.line).largest;
        return best_;
    }

private:
    static solver::Goal aim_for(const Goal& goal) {
        const bool pays = goal.type == Goal::Type::Score || goal.type == Goal::Type::BigGroup;
        return pays ? solver::Goal::Score : solver::Goal::Clear;
    }

    static bool is_solver_aim(const Goal& goal) {
        return !goal.moves && (goal.type == Goal::Type::Score || goal.type == Goal::Type::Clear);
    }

    [[nodiscard]] solver::Seconds elapsed() const { return std::chrono::steady_clock::now() - started_; }
    [[nodiscard]] bool is_done() const { return best_.is_exact || options_.stop.stop_requested(); }

    /// Returns the share of the budget that has been spent.
    [[nodiscard]] double spent() const {
        if (options_.nodes) return static_cast<double>(best_.nodes) / static_cast<double>(*options_.nodes);
        return elapsed() / options_.time;
    }

    void consider(const GoalState& state, std::span<const Cell> moves) {
        double to_go = 0;
        for (std::size_t goal = 0; goal < state.goals().size(); ++goal)
            to_go += 1.0 * state.progress(goal).to_go / std::max(1, state.progress(goal).at_start);
        const std::pair rank(state.goals_met(), -to_go);
        if (rank <= best_rank_) return;
        best_rank_ = rank;
        best_.line.assign(moves.begin(), moves.end());
        best_.value = state.goals_met();
        best_.is_exact |= best_.value >= wanted_;
    }

    /// Whether a game that the solver has proved to be the best shows that `goal` cannot be met.
    [[nodiscard]] bool rules_out(const Goal& goal, solver::Goal aim, const Outcome& best) const {
        if (aim == solver::Goal::Clear) return goal.type == Goal::Type::Clear && !best.cleared;
        // Where fruit that is left costs points, a game can pass a score and end below it.
        return goal.type == Goal::Type::Score && best.score < goal.amount &&
               rules_.rules.penalty(kLongestSide) == 0;
    }

    /// Runs the solver for a share of the budget. Returns whether running it again for `aim` is pointless.
    bool ask_solver(solver::Goal aim, double share) {
        if (is_done() || share <= 0) return false;
        solver::Options turn = options_;
        turn.goal = aim;
        turn.time *= share;
        if (turn.nodes) turn.nodes = 1 + static_cast<std::int64_t>(static_cast<double>(*turn.nodes) * share);
        const solver::Solution solution = solver::solve(start_.position(), rules_.rules, rules_.style, turn);
        best_.nodes += solution.nodes;
        GoalState state = start_;
        for (std::size_t played = 0; played < solution.moves.size() && !best_.is_exact;) {
            state.play(solution.moves[played++]);
            consider(state, std::span(solution.moves).first(played));
        }
        if (!solution.proven) return false;
        std::erase_if(open_, [&](const Goal& goal) { return rules_out(goal, aim, solution.outcome); });
        best_.is_exact |= start_.goals_met() + std::ssize(open_) < wanted_;
        return true;
    }

    void widen_beams(double until) {
        const std::size_t widest = widest_goal_beam(start_.position().board, options_.bytes);
        const auto visit = [&](const GoalState& state, std::span<const Cell> moves) {
            ++best_.nodes;
            consider(state, moves);
            return !is_done() && spent() < until;
        };
        while (!is_done() && width_ > 0) {
            const BeamEnd end = run_goal_beam(start_, wanted_, width_, visit);
            if (end == BeamEnd::Stopped) return;
            best_.is_exact |= end == BeamEnd::Complete;
            width_ = width_ < widest ? std::min(4 * width_, widest) : 0;
        }
    }

    const GoalState& start_;
    const FruitRules& rules_ = start_.rule_set();
    const int wanted_;
    const solver::Options& options_;
    const std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    /// The goals that are neither met nor ruled out.
    std::vector<Goal> open_;
    std::vector<solver::Goal> aims_;
    /// The width of the next beam, or 0 once the widest has run.
    std::size_t width_ = 1;
    Evaluation best_;
    std::pair<int, double> best_rank_{-1, 0};
};

}  // namespace

Evaluation search_goals(const GoalState& start, int wanted, const solver::Options& options) {
    return GoalSearch(start, wanted, options).run();
}

Evaluation evaluate_goals(const GoalState& start, int most, std::int64_t nodes, const std::stop_token& stop) {
    bool is_exact = true;
    for (int wanted = most; wanted > start.goals_met(); --wanted) {
        const Evaluation found =
            search_goals(start, wanted, node_budget(start.position().board, nodes, stop));
        if (found.value >= wanted) return {found.value, found.line, found.largest, is_exact};
        is_exact = found.is_exact;
    }
    return {.value = start.goals_met(), .is_exact = is_exact};
}

}  // namespace fruitdrop

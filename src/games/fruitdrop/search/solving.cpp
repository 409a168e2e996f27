#include "games/fruitdrop/search/solving.hpp"

#include "games/fruitdrop/rules/groups.hpp"
#include "games/fruitdrop/search/goal_beam.hpp"

namespace fruitdrop {
namespace {

/// Trying a move among pieces takes about as long as this many of the solver's nodes, and is counted as that
/// many.
constexpr std::int64_t kNodesAMove = 40;

class PieceSolver {
public:
    PieceSolver(const FruitRules& rules, const FruitPosition& position, const solver::Options& options)
        : start_(rules, position), options_(options) {
        // A first game is played without any search, so that there is an answer however short the budget.
        GoalState state = start_;
        while (has_move(state.position()))
            state.play(best_.moves.emplace_back(moves_of(state.position()).back().front()));
        best_.outcome = state.outcome();
    }

    /// Runs wider and wider beams from `width` on. One that never had to leave a position out is a proof.
    solver::Solution run(std::size_t width) {
        const std::size_t widest = widest_goal_beam(start_.position().board, options_.bytes);
        const Promise promise = wants_clearing() ? promise_for_clearing : promise_for_score;
        BeamEnd end = BeamEnd::Narrowed;
        for (bool is_widest = false; end == BeamEnd::Narrowed && !is_widest && !has_cleared(); width *= 4) {
            is_widest = width >= widest;
            end = run_goal_beam(start_, 0, std::min(width, widest),
                                std::bind_front(&PieceSolver::visit, this), promise);
        }
        best_.proven = end == BeamEnd::Complete || has_cleared();
        best_.time = elapsed();
        return best_;
    }

private:
    [[nodiscard]] bool wants_clearing() const { return options_.goal == solver::Goal::Clear; }
    [[nodiscard]] bool has_cleared() const { return wants_clearing() && best_.outcome.cleared; }
    [[nodiscard]] solver::Seconds elapsed() const { return std::chrono::steady_clock::now() - started_; }

    bool visit(const GoalState& state, std::span<const Cell> moves) {
        const auto merit = [&](const Outcome& outcome) {
            return std::pair(wants_clearing() ? -outcome.left : 0, outcome.score);
        };
        best_.nodes += kNodesAMove;
        if (!has_move(state.position()) && merit(state.outcome()) > merit(best_.outcome)) {
            best_.moves.assign(moves.begin(), moves.end());
            best_.outcome = state.outcome();
            if (options_.progress) options_.progress(best_.outcome.score, elapsed());
        }
        const bool has_budget = options_.nodes ? best_.nodes < *options_.nodes : elapsed() < options_.time;
        return has_budget && !has_cleared() && !options_.stop.stop_requested();
    }

    const GoalState start_;
    const solver::Options& options_;
    const std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    solver::Solution best_;
};

}  // namespace

solver::Solution solve(const FruitRules& rules, const FruitPosition& position,
                       const solver::Options& options) {
    if (position.is_plain()) return solver::solve(position, rules.rules, rules.style, options);
    return PieceSolver(rules, position, options).run(1);
}

std::optional<solver::Solution> solve_exactly(const FruitRules& rules, const FruitPosition& position,
                                              const solver::Options& options) {
    if (position.is_plain()) return solver::solve_exactly(position, rules.rules, rules.style, options);
    solver::Solution solution =
        PieceSolver(rules, position, options).run(std::numeric_limits<std::size_t>::max());
    return solution.proven ? std::optional(std::move(solution)) : std::nullopt;
}

}  // namespace fruitdrop

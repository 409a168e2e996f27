#include "games/fruitdrop/generator/goal_fitting.hpp"

#include <utility>

namespace fruitdrop {
namespace {

struct GoalFitter {
    const FruitGame& game;
    const solver::Options& budget;
    LevelInfo level{};

    /// Looks for a solution to the goals as they stand, and keeps it.
    bool solve() {
        std::optional<std::vector<Cell>> line = winning_line({game, level.goals}, budget);
        if (line) level.solution = *line;
        return line.has_value();
    }

    bool try_harder(Goal& goal, const Goal& harder) {
        const Goal easier = std::exchange(goal, harder);
        if (solve()) return true;
        goal = easier;
        return false;
    }

    [[nodiscard]] int moves_to_meet(std::size_t goal) const {
        GoalState state(game, level.goals);
        while (!state.progress(goal).is_met()) state.play(level.solution.begin()[state.move_count()]);
        return state.move_count();
    }

    void tighten(std::size_t index, const GoalOutline& open) {
        Goal& goal = level.goals[index];
        if (open.has_open_amount) {
            for (const int step :
                 goal.type == Goal::Type::Score ? std::vector{80, 20, 5} : std::vector{4, 1}) {
                while (try_harder(goal, {goal.type, goal.amount / step * step + step, goal.moves})) continue;
            }
        }
        if (!open.spare_moves) return;
        while (moves_to_meet(index) > 1 &&
               try_harder(goal, {goal.type, goal.amount, moves_to_meet(index) - 1}))
            continue;
        goal.moves = moves_to_meet(index) + *open.spare_moves;
    }
};

}  // namespace

std::optional<std::vector<Cell>> winning_line(const GoalState& start, const solver::Options& budget) {
    const auto count = static_cast<int>(start.goals().size());
    Evaluation found = search_goals(start, count, budget);
    return found.value == count ? std::optional(std::move(found.line)) : std::nullopt;
}

std::optional<LevelInfo> fit_goals(const FruitGame& game, std::span<const GoalOutline> outlines,
                                   const solver::Options& budget) {
    GoalFitter fitter{game, budget};
    for (const GoalOutline& open : outlines) fitter.level.goals.push_back(open.goal);
    if (GoalState(game, fitter.level.goals).goals_met() > 0 || !fitter.solve()) return std::nullopt;
    for (std::size_t index = outlines.size(); index-- > 0;) fitter.tighten(index, outlines[index]);
    return fitter.level;
}

bool keeps_to(const Outline& outline, const LevelInfo& level) {
    const auto is_twice = [&](const Goal& goal) { return std::ranges::count(level.goals, goal) > 1; };
    return std::ssize(level.solution) >= outline.fewest_moves &&
           std::ssize(level.solution) <= outline.most_moves && std::ranges::none_of(level.goals, is_twice);
}

}  // namespace fruitdrop

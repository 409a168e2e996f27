#include "games/fruitdrop/search/refill_advice.hpp"

#include <algorithm>
#include <chrono>
#include <unordered_map>

#include "games/fruitdrop/rules/groups.hpp"
#include "games/fruitdrop/search/goal_search.hpp"
#include "games/fruitdrop/search/goal_state.hpp"

namespace fruitdrop {
namespace {

Style without_refills(const Style& style) {
    return {.name = style.name, .packs_rows = style.packs_rows};
}

/// The game as the player can foresee it: the column on show comes in once, and nothing follows it. In its
/// positions, the supply has one column left or none.
class SeenGame {
public:
    SeenGame(const FruitRules& rules, const FruitPosition& position)
        : rules_{rules.rules, without_refills(rules.style)},
          column_(next_column(position.supply, position.board.height())),
          start_(Position{position.board, {.left = column_.empty() ? 0 : 1}, position.points}) {}

    [[nodiscard]] const FruitPosition& start() const { return start_; }
    [[nodiscard]] std::int64_t nodes() const { return nodes_; }

    [[nodiscard]] FruitPosition after(const FruitPosition& position, Cell move) const {
        FruitPosition next = rules_.after(position, move).value();
        const int columns = fruit_in_row(next.board, 0);
        if (next.supply.left == 0 || columns == fruit_in_row(position.board, 0)) return next;
        next.supply.left = 0;
        for (int y = 0; const Kind kind : column_) {
            const int distance = rules_.style.packs_rows ? fruit_in_row(next.board, y) : columns;
            next.board.set(
                {rules_.rules.closing_side == Side::Left ? distance : next.board.width() - 1 - distance, y++},
                kind);
        }
        return next;
    }

    /// Finds the best final score by trying every game, or returns nullopt if there are too many games.
    std::optional<int> exact_score(const FruitPosition& position) {
        constexpr std::size_t kMostPositions = 6000;
        if (!has_move(position.board)) return rules_.count(position);
        const std::uint64_t key = hash_of(position);
        if (gains_.contains(key)) return position.points + gains_.at(key);
        std::optional<int> best;
        for (const Group& group : groups_of(position.board)) {
            ++nodes_;
            const std::optional<int> score =
                gains_.size() < kMostPositions ? exact_score(after(position, group.front())) : std::nullopt;
            if (!score) return std::nullopt;
            best = std::max(best, score);
        }
        gains_[key] = *best - position.points;
        return best;
    }

    std::vector<Cell> search(const FruitPosition& position, const solver::Options& options) {
        solver::Solution solution = solver::solve(position, rules_.rules, rules_.style, options);
        nodes_ += solution.nodes;
        return std::move(solution.moves);
    }

    /// The solver knows nothing of refills, so its line is followed until the column comes in, and the rest
    /// is searched afresh.
    int score_along(FruitPosition position, const std::vector<Cell>& line, const solver::Options& options) {
        const int left = position.supply.left;
        for (const Cell move : line) {
            position = after(position, move);
            if (position.supply.left != left)
                return score_along(position, search(position, options), options);
        }
        return rules_.count(position);
    }

private:
    static int fruit_in_row(const Board& board, int y) {
        int count = 0;
        for (int x = 0; x < board.width(); ++x) count += board.at({x, y}) != kEmpty ? 1 : 0;
        return count;
    }

    FruitRules rules_;
    std::vector<Kind> column_;
    FruitPosition start_;
    std::unordered_map<std::uint64_t, int> gains_;
    std::int64_t nodes_ = 0;
};

std::optional<Cell> exact_move(SeenGame& seen) {
    constexpr int kMostFruit = 30;
    if (seen.start().board.fruit_count() > kMostFruit) return std::nullopt;
    const std::optional<int> best = seen.exact_score(seen.start());
    for (const Group& group : best ? groups_of(seen.start().board) : std::vector<Group>{}) {
        if (seen.exact_score(seen.after(seen.start(), group.front())) == best) return group.front();
    }
    return std::nullopt;
}

/// Weighs the solver's own choice against each move that lets the column in now.
Cell searched_move(SeenGame& seen, solver::Options options) {
    constexpr std::size_t kMostRivals = 4;
    std::vector<Cell> rivals;
    for (const Group& group : groups_of(seen.start().board)) {
        if (rivals.size() < kMostRivals &&
            seen.after(seen.start(), group.front()).supply.left != seen.start().supply.left)
            rivals.push_back(group.front());
    }
    const int searches = rivals.empty() ? 1 : static_cast<int>(rivals.size()) + 2;
    options.time /= searches;
    if (options.nodes) options.nodes = std::max<std::int64_t>(1, *options.nodes / searches);
    options.progress = {};

    const std::vector<Cell> line = seen.search(seen.start(), options);
    if (rivals.empty()) return line.front();
    std::pair best{seen.score_along(seen.start(), line, options), line.front()};
    for (const Cell rival : rivals) {
        const int score = seen.score_along(seen.start(), {rival}, options);
        if (score > best.first) best = {score, rival};
    }
    return best.second;
}

}  // namespace

solver::Solution refill_advice(const FruitRules& rules, const FruitPosition& position,
                               const solver::Options& options) {
    const auto started = std::chrono::steady_clock::now();
    SeenGame seen(rules, position);
    const std::optional<Cell> exact = exact_move(seen);
    const Cell move = exact ? *exact : searched_move(seen, options);
    return {.moves = {move},
            .outcome = outcome(rules.after(position, move).value(), rules.rules, rules.style),
            .nodes = seen.nodes(),
            .time = std::chrono::steady_clock::now() - started};
}

Cell refill_advice(const GoalState& state, const solver::Options& options) {
    const FruitRules& rules = state.rule_set();
    std::vector<Goal> open;
    for (std::size_t index = 0; index < state.goals().size(); ++index) {
        if (!state.progress(index).is_open()) continue;
        Goal& goal = open.emplace_back(state.goals()[index]);
        if (goal.moves) *goal.moves -= state.move_count();
    }
    if (!open.empty()) {
        const FruitGame on_board(rules.rules, without_refills(rules.style), state.position());
        const Evaluation found = search_goals({on_board, open}, static_cast<int>(open.size()), options);
        if (found.value == std::ssize(open) && !found.line.empty()) return found.line.front();
    }
    return refill_advice(rules, state.position(), options).moves.front();
}

}  // namespace fruitdrop

#include "games/fruitdrop/search/evaluation.hpp"

#include <algorithm>
#include <utility>

#include "games/fruitdrop/search/adapted_line.hpp"
#include "games/fruitdrop/search/solving.hpp"

namespace fruitdrop {

solver::Options node_budget(const Board& board, std::int64_t nodes, const std::stop_token& stop) {
    return {.nodes = std::max<std::int64_t>(1, nodes / solver::node_cost(board)),
            .bytes = 2 * kCoachBytes,
            .stop = stop};
}

void Evaluation::improve(const Evaluation& other) {
    if (other.value > value || line.empty()) {
        value = other.value;
        line = other.line;
        largest = other.largest;
    }
    is_exact |= other.is_exact;
    nodes = std::max(nodes, other.nodes);
}

Evaluation evaluate_line(const FruitRules& rules, FruitPosition position, std::vector<Cell> line) {
    Removal largest;
    for (const Cell move : line) largest = larger(largest, rules.play(position, move));
    return {rules.count(position), std::move(line), largest};
}

std::optional<Evaluation> evaluate_exactly(const FruitRules& rules, const FruitPosition& position,
                                           std::int64_t nodes, const std::stop_token& stop) {
    std::optional<solver::Solution> solution = solve_exactly(
        rules, position,
        {.nodes = nodes / solver::node_cost(position.board), .bytes = kCoachBytes / 2, .stop = stop});
    if (!solution) return std::nullopt;
    Evaluation evaluation = evaluate_line(rules, position, std::move(solution->moves));
    evaluation.is_exact = true;
    return evaluation;
}

Evaluation evaluate(const FruitRules& rules, const FruitPosition& position, std::int64_t nodes,
                    const std::stop_token& stop) {
    solver::Solution solution = solve(rules, position, node_budget(position.board, nodes, stop));
    Evaluation evaluation = evaluate_line(rules, position, std::move(solution.moves));
    evaluation.is_exact = solution.proven;
    evaluation.nodes = nodes;
    return evaluation;
}

Evaluation evaluate_by_adapting(const FruitRules& rules, const FruitPosition& position,
                                std::span<const Cell> line, Cell played, std::int64_t nodes,
                                const std::stop_token& stop) {
    const int wanted = evaluate_line(rules, position, {line.begin(), line.end()}).value;
    const FruitPosition start = rules.after(position, played).value();
    const std::vector<Cell> adapted = adapt_line(rules, position, line, played);
    Evaluation best;
    // Each round keeps less of the adapted line and searches longer, until the old score is matched.
    for (const auto& [percent_kept, percent_of_nodes] : {std::pair{100U, 5}, {55U, 25}, {25U, 70}}) {
        std::vector<Cell> moves(adapted.begin(), adapted.begin() + static_cast<std::ptrdiff_t>(
                                                                       adapted.size() * percent_kept / 100));
        FruitPosition from = start;
        for (const Cell move : moves) rules.play(from, move);
        const std::vector<Cell> rest = evaluate(rules, from, nodes * percent_of_nodes / 100, stop).line;
        moves.insert(moves.end(), rest.begin(), rest.end());
        best.improve(evaluate_line(rules, start, std::move(moves)));
        if (best.value >= wanted) break;
    }
    return best;
}

}  // namespace fruitdrop

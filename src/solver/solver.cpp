#include "solver/solver.hpp"

#include <algorithm>
#include <stdexcept>

#include "solver/exact.hpp"
#include "solver/search.hpp"

namespace fruitdrop::solver {
namespace {

/// Returns rules that give a point for each fruit, so that only a cleared board has them all.
Rules rules_for_clearing(Rules rules) {
    rules.points = [](int size) { return size; };
    rules.penalty = [](int /*left*/) { return 0; };
    rules.clear_bonus = 0;
    return rules;
}

/// Estimates how long the final replay by the plain core takes, since that must fit in the budget too.
Seconds time_to_replay(const Board& board) {
    return std::chrono::nanoseconds(std::int64_t{4} * board.fruit_count() * board.fruit_count());
}

Outcome replay(Position position, const Rules& rules, const Style& style, std::span<const Cell> moves) {
    for (const Cell move : moves) {
        if (!apply(position, rules, style, move)) throw std::logic_error("the solver gave an illegal move");
    }
    return outcome(position, rules, style);
}

}  // namespace

Solution solve(const Position& position, const Rules& rules, const Style& style, const Options& options) {
    const bool to_clear = options.goal == Goal::Clear;
    if (style.refills) throw std::invalid_argument("the solver knows no refill");
    if (!has_move(position.board)) {
        return {.outcome = outcome(position, rules, style), .proven = true};
    }

    const auto started = std::chrono::steady_clock::now();
    Options within_time = options;
    within_time.time = std::max(options.time / 4, options.time - time_to_replay(position.board));
    const auto report = [&](std::span<const Cell> moves, Seconds time) {
        if (options.progress) options.progress(replay(position, rules, style, moves).score, time);
    };
    Found found =
        search(position.board, to_clear ? rules_for_clearing(rules) : rules, style, within_time, report);

    const Outcome end = replay(position, rules, style, found.moves);
    const int replayed = to_clear ? position.board.fruit_count() - end.left : end.score - position.points;
    if (!end.over || replayed != found.score) throw std::logic_error("the solver's game does not replay");
    return {std::move(found.moves), end, found.proven, found.nodes,
            std::chrono::steady_clock::now() - started};
}

std::optional<Solution> solve_exactly(const Position& position, const Rules& rules, const Style& style,
                                      const Options& options) {
    if (style.refills) return std::nullopt;
    if (!has_move(position.board)) return solve(position, rules, style, options);
    const bool to_clear = options.goal == Goal::Clear;
    const int floor = to_clear ? position.board.fruit_count() - 1 : kNoScore;
    ExactSearch exact(position.board, to_clear ? rules_for_clearing(rules) : rules, style.packs_rows,
                      options.path, options.bytes);
    BeamResult result =
        exact.run({.allowance = {.nodes = options.nodes.value_or(0)}, .floor = floor, .stop = options.stop});
    if (!result.proven) return std::nullopt;
    if (result.score <= floor) result.moves.clear();
    const Outcome end = replay(position, rules, style, result.moves);
    return Solution{std::move(result.moves), end, true, result.nodes};
}

}  // namespace fruitdrop::solver

// What a position is worth: the best that a search has found from it, with the line that reaches it.
#pragma once

#include <cstdint>
#include <span>
#include <stop_token>
#include <vector>

#include "games/fruitdrop/rules/fruit_game.hpp"
#include "solver/solver.hpp"

namespace fruitdrop {

/// The memory that each search in the window may use.
inline constexpr std::size_t kCoachBytes = std::size_t{48} << 20U;

/// Returns options for a search of this board that takes about as long as `nodes` do on an ordinary one.
solver::Options node_budget(const Board& board, std::int64_t nodes, const std::stop_token& stop);

/// The best line that a search has found from a position, and what that line achieves.
struct Evaluation {
    /// The final score or, in a search for goals, how many of them are met at the end.
    int value = 0;
    std::vector<Cell> line{};
    /// The largest group that the line takes.
    Removal largest{};
    /// Whether the search has proved that it could not have done better.
    bool is_exact = false;
    /// Counts the nodes of the longest search from this position.
    std::int64_t nodes = 0;

    /// Keeps the better line of the two evaluations, and whatever either has proved.
    void improve(const Evaluation& other);
};

/// A kind is worth saving for one group only if that group has at least this many fruit.
inline constexpr int kWorthKeeping = 6;

/// Returns the kind that a line keeps, given the largest group that the line takes.
inline std::optional<Kind> kind_kept_for(Removal largest) {
    return largest.size >= kWorthKeeping && largest.kind != kEmpty ? std::optional(largest.kind)
                                                                   : std::nullopt;
}

/// Replays `line`, and gives it the score that it leads to.
Evaluation evaluate_line(const FruitRules& rules, FruitPosition position, std::vector<Cell> line);

/// Solves the position exactly, or returns nullopt if that needs more than `nodes`.
std::optional<Evaluation> evaluate_exactly(const FruitRules& rules, const FruitPosition& position,
                                           std::int64_t nodes, const std::stop_token& stop);

Evaluation evaluate(const FruitRules& rules, const FruitPosition& position, std::int64_t nodes,
                    const std::stop_token& stop);

/// Evaluates the position after `played` by trying `line`, which starts before it, again. It searches only
/// to mend the later part of the line, where the change of order has spoilt it.
Evaluation evaluate_by_adapting(const FruitRules& rules, const FruitPosition& position,
                                std::span<const Cell> line, Cell played, std::int64_t nodes,
                                const std::stop_token& stop);

}  // namespace fruitdrop

// What a position is worth: the best that a search has found from it, with the line that reaches it.
#pragma once

#include <cstdint>
#include <span>
#include <stop_token>
#include <vector>

#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop {

struct Evaluation {
    /// The final score or, in a game with goals, how many are met at the end.
    int value = 0;
    std::vector<Cell> line{};
    /// The largest group that the line takes.
    Removal largest{};
    /// No line is worth more.
    bool is_exact = false;
    /// The budget of the longest search from this very position.
    std::int64_t nodes = 0;

    /// Takes the better line of the two, and what either has established.
    void improve(const Evaluation& other);
};

/// `line` ends the game.
Evaluation evaluate_line(const FruitRules& rules, Position position, std::vector<Cell> line);

/// None if the exact search needs more than `nodes`.
std::optional<Evaluation> evaluate_exactly(const FruitRules& rules, const Position& position,
                                           std::int64_t nodes, const std::stop_token& stop);

Evaluation evaluate(const FruitRules& rules, const Position& position, std::int64_t nodes,
                    const std::stop_token& stop);

/// Appraises the position after `played` by trying `line`, which starts before it, again. It searches only
/// to mend the later part of the line, where the change of order has spoilt it.
Evaluation evaluate_by_adapting(const FruitRules& rules, const Position& position, std::span<const Cell> line,
                                Cell played, std::int64_t nodes, const std::stop_token& stop);

/// Where `game` stands. No more than `most` of the goals are looked for.
Evaluation evaluate_goals(const FruitGame& game, std::span<const Goal> goals, int most, std::int64_t nodes,
                          const std::stop_token& stop);

}  // namespace fruitdrop

// A position together with how far the game that led to it has come toward each of its goals.
#pragma once

#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop {

/// Hashes the board and the supply, but not the points.
std::uint64_t hash_of(const FruitPosition& position);

class GoalState {
public:
    /// Starts where `game` stands. `game` and `goals` must outlive the state and its copies.
    GoalState(const FruitGame& game, std::span<const Goal> goals);
    /// Starts on a position that has no goals. `rules` must outlive the state and its copies.
    GoalState(const FruitRules& rules, FruitPosition position)
        : rules_(&rules), position_(std::move(position)), moves_(0) {}

    /// Plays the group at `cell`, which must be a legal move.
    Removal play(Cell cell);

    [[nodiscard]] const FruitRules& rule_set() const { return *rules_; }
    [[nodiscard]] const FruitPosition& position() const { return position_; }
    [[nodiscard]] int move_count() const { return moves_; }
    [[nodiscard]] std::span<const Goal> goals() const { return goals_; }
    [[nodiscard]] const GoalProgress& progress(std::size_t goal) const { return progress_[goal]; }
    [[nodiscard]] Outcome outcome() const;
    [[nodiscard]] int goals_met() const;
    /// Whether the goal with this index is open, and counting the fruit does not rule it out.
    [[nodiscard]] bool may_meet(std::size_t goal) const;
    /// Returns an upper bound on the goals that any line from here can end with.
    [[nodiscard]] int most_goals() const;
    /// Two states with the same key have the same future, apart from the points that they already hold.
    [[nodiscard]] std::uint64_t key() const;

private:
    [[nodiscard]] int most_points(std::span<const int> largest_groups) const;

    const FruitRules* rules_;
    std::span<const Goal> goals_;
    FruitPosition position_;
    std::vector<GoalProgress> progress_;
    int moves_;
};

}  // namespace fruitdrop

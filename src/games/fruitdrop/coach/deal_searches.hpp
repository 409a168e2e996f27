// What the coach searches for in one deal, and in which order. docs/developer/coach.md gives the reasons.
#pragma once

#include <stop_token>

#include "engine/advisor.hpp"
#include "games/fruitdrop/search/line_cache.hpp"
#include "games/fruitdrop/search/par.hpp"

namespace fruitdrop {

/// Each search blocks until it ends or is stopped, and caches what it finds. Several may run at once.
class DealSearches {
public:
    /// The cache starts with the level's solution. `wake` is called whenever a search adds to the cache.
    DealSearches(const FruitGame& game, const LevelInfo& level, Wake wake);

    [[nodiscard]] bool is_for(const FruitGame& game, const LevelInfo& level) const;
    /// Returns what the status line and Rewind aim for, which is clearing only if the rules pay for it.
    [[nodiscard]] Aim aim() const;
    [[nodiscard]] bool refills() const { return fresh_.style().refills; }
    [[nodiscard]] GoalState start() const { return {fresh_, goals_}; }
    [[nodiscard]] const LineCache& cache() const { return cache_; }
    void learn(const GoalState& state, std::span<const Cell> line) { cache_.learn(state, line); }

    Par find_par(const std::stop_token& stop);
    /// Searches the start for the aim, so that there is somewhere to rewind to however quickly the player
    /// moves on.
    void search_start(const std::stop_token& stop);
    /// Searches the last of `recent`, which are the latest few positions of the game.
    void search(std::span<const GoalState> recent, const std::stop_token& stop);

private:
    void search_with_refills(const GoalState& state, const std::stop_token& stop);
    void search_without_goals(const GoalState& state, const std::stop_token& stop);
    void search_with_goals(std::span<const GoalState> recent, const std::stop_token& stop);
    /// Returns whether there is nothing more to find for the score or for clearing.
    bool look_exactly(const GoalState& state, const std::stop_token& stop);
    void look_for_score(const GoalState& state, solver::Seconds time, const std::stop_token& stop);
    void look_for_clearing(const GoalState& state, const std::stop_token& stop);
    void look_for_all_goals(const GoalState& state, const std::stop_token& stop);
    void search_for_all_goals(const GoalState& state, solver::Seconds time, const std::stop_token& stop);
    void look_for_fewer_goals(const GoalState& state, const std::stop_token& stop);
    [[nodiscard]] int most_goals_known(const GoalState& state) const;
    /// Records that a position has been searched, unless the search was stopped before its end.
    void note_search(Aim aim, const GoalState& state, Searched searched, const std::stop_token& stop,
                     bool is_ruled_out = false);

    const FruitGame fresh_;
    const std::vector<Goal> goals_;
    const Wake wake_;
    LineCache cache_;
};

}  // namespace fruitdrop

// What the coach knows about reaching the goals of one game.
#pragma once

#include <stop_token>

#include "games/fruitdrop/search/analysis_cache.hpp"
#include "games/fruitdrop/search/goal_state.hpp"

namespace fruitdrop {

struct GoalKnowledge {
    /// Of the known line that meets most goals, if one meets any more than are met already.
    std::optional<Plan> plan;
    /// A line is known after which every goal is met.
    bool meets_all = false;
    /// The search for such a line has had its turn, and whether it proved that there is none.
    bool searched = false;
    bool proven_lost = false;
    /// So have the searches for fewer goals.
    bool settled = false;
};

/// Safe to use from several threads.
class GoalAdvice {
public:
    using Key = std::size_t;

    static Key key_of(const GoalState& goal_state);

    [[nodiscard]] GoalKnowledge look_up(Key key) const;

    /// Notes `moves` at every position along them, as far as the last goal that they meet.
    void learn(GoalState goal_state, std::span<const Cell> moves);
    /// Searches for a line that meets every goal, unless that has been done.
    void look_for_all(const FruitGame& game, std::span<const Goal> goals, const std::stop_token& stop);
    /// Where there is none, searches for a line that meets as many as can be.
    void look_for_most(const FruitGame& game, std::span<const Goal> goals, const std::stop_token& stop);

private:
    mutable std::mutex mutex_;
    std::unordered_map<Key, GoalKnowledge> known_;
};

}  // namespace fruitdrop

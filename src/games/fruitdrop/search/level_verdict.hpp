// Whether a level can be won, and in how few moves. Nothing is called impossible or fewest without a proof.
#pragma once

#include "games/fruitdrop/search/goal_search.hpp"

namespace fruitdrop {

/// These are budgets in nodes. A quick look at an 8x8 board takes a fraction of a second.
inline constexpr std::int64_t kQuickLook = 20'000;
inline constexpr std::int64_t kCarefulLook = 400'000;

struct LevelVerdict {
    enum class Answer { NotKnown, AllGoals, NotAllGoals, NoGoal };

    Answer answer = Answer::NotKnown;
    /// With AllGoals, these moves meet every goal.
    std::vector<Cell> solution{};
    bool is_shortest = false;
    /// No game meets any of these goals, even one that gives up the others.
    std::vector<Goal> impossible{};
};

/// `level` must have goals and no moves. Each of a few searches may use `nodes`.
LevelVerdict judge_level(const FruitGame& level, std::int64_t nodes, const std::stop_token& stop);
/// Looks for ever shorter solutions than the one that `verdict` has, if it has one.
LevelVerdict with_fewest_moves(LevelVerdict verdict, const FruitGame& level, std::int64_t nodes,
                               const std::stop_token& stop);
/// Finds the goals that are to blame, if `verdict` is that the level cannot be won.
LevelVerdict with_impossible_goals(LevelVerdict verdict, const FruitGame& level, std::int64_t nodes,
                                   const std::stop_token& stop);

/// Says what has been proved impossible. The text is empty if nothing has.
std::string warning_about(const LevelVerdict& verdict);

}  // namespace fruitdrop

#pragma once

#include <string>
#include <vector>

#include "engine/goal.hpp"

namespace fruitdrop {

/// The parts that turn a board into a level. An ordinary game has none, and a game file may give any.
struct LevelInfo {
    /// The name and the lesson are kept as the file has them, and are translated only when they are shown.
    std::string name{};
    std::string lesson{};
    /// The easiest goal comes first. Where there are three, each is worth a star.
    std::vector<Goal> goals{};
    /// The solution is a list of moves from the start that is meant to meet every goal.
    std::vector<Cell> solution{};
    /// Whether the board points at each move of the solution, which does not count as a hint.
    bool is_guided = false;

    bool operator==(const LevelInfo&) const = default;
};

}  // namespace fruitdrop

// The ladder of fixed boards, which tools/make_levels.cpp writes to levels.inc.
#pragma once

#include <span>

#include "engine/goal.hpp"

namespace fruitdrop {

struct LevelRecord {
    /// The best possible score, which has to be reached. With none, the board has to be cleared.
    std::optional<int> target;
    /// Random moves win once in this many games.
    double difficulty = 1;
    /// Its rows from the top, joined by slashes.
    std::string grid;
    std::string winning_moves;
};

std::span<const LevelRecord> level_records();
Level level_of(const LevelRecord& record);
std::span<const Level> fruit_levels();

}  // namespace fruitdrop

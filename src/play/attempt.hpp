#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include "core/game.hpp"

namespace fruitdrop {

/// One try at a board. However often it is finished, undone and finished again, it is one result.
struct Attempt {
    Game game;
    /// Random, so that two windows never pick the same.
    std::int64_t id = 0;
    bool used_undo = false;
    std::chrono::milliseconds time_played{0};
    /// The date, as YYYY-MM-DD, if this is a daily board.
    std::string daily{};
};

}  // namespace fruitdrop

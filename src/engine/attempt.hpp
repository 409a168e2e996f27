#pragma once

#include <cstdint>
#include <memory>

#include "engine/game.hpp"

namespace fruitdrop {

/// Ids are random and positive, so that two windows never pick the same.
std::int64_t new_attempt_id();

/// One try at a board. However often it is finished, undone and finished again, it counts at its best.
struct Attempt {
    std::unique_ptr<Game> game;
    std::int64_t id = new_attempt_id();
    /// It has been finished at least once.
    bool finished = false;
    store::AttemptInfo info{};
    /// It is untouched, over or restarted, so nothing is lost if it is dropped.
    bool is_spare = false;
};

}  // namespace fruitdrop

#pragma once

#include <cstdint>
#include <memory>

#include "engine/game.hpp"

namespace fruitdrop {

/// Ids are random and positive, so that two windows never pick the same.
std::int64_t new_attempt_id();

/// One try at a board. A try that is finished, undone and finished again keeps only its best result.
struct Attempt {
    std::unique_ptr<Game> game;
    std::int64_t id = new_attempt_id();
    /// Whether the game has been finished at least once.
    bool finished = false;
    store::AttemptInfo info{};
    /// Whether the game is untouched, over or restarted, so that nothing is lost if it is dropped.
    bool is_disposable = false;
};

}  // namespace fruitdrop

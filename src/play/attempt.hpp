#pragma once

#include <cstdint>

#include "core/game.hpp"
#include "store/rows.hpp"

namespace fruitdrop {

/// Random, so that two windows never pick the same.
std::int64_t new_attempt_id();

/// One try at a board. However often it is finished, undone and finished again, it is one result.
struct Attempt {
    Game game;
    std::int64_t id = new_attempt_id();
    /// It has been finished at least once.
    bool finished = false;
    store::Circumstances how{};
};

/// The same for any two games that start on the same grid.
std::string board_key(const Game& game);

store::Table table_of(const Game& game);
store::SavedGame saved_form(const Attempt& attempt);
store::Result result_of(const Attempt& attempt);

}  // namespace fruitdrop

#pragma once

#include <cstdint>

#include "store/rows.hpp"

namespace fruitdrop {

/// Random, so that two windows never pick the same.
std::int64_t new_attempt_id();

/// One try at a board. However often it is finished, undone and finished again, it is one result.
template <typename AnyGame>
struct AttemptAt {
    AnyGame game;
    std::int64_t id = new_attempt_id();
    /// It has been finished at least once.
    bool finished = false;
    store::Circumstances how{};
};

/// How one sort of game is dealt, stored and scored. Each has a specialisation with these members:
///
///   kName                  its name in the store
///   read, write            a game from and to text
///   board_key              the same for any two games that start alike
///   table_of               where its results compare
///   result_of              none unless the attempt has just ended in a way that counts
///   is_on_the_clock        whether an attempt's time is running
///   deal_after, daily      a new game to follow some attempts, and the game of a date
template <typename AnyGame>
struct Filing;

}  // namespace fruitdrop

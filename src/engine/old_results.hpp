// Versions 1 and 2 of the database do not say whether a result was assisted, or was on an own board.
#pragma once

#include <set>

#include "engine/game_type.hpp"
#include "store/writer.hpp"

namespace fruitdrop {

/// Works both out. Give it the results oldest first, with one set in which it notes the boards that had
/// hints. Returns the board's key if it is new to that set.
std::optional<std::string> classify_old_result(const GameType& type, store::Result& result,
                                               std::set<std::string>& helped_boards);

/// Does that for all such results in the store.
store::Chore classifying_old_results(const GameType& type);

}  // namespace fruitdrop

// Versions 1 and 2 of the database do not say whether a result was assisted, or was on an own board.
#pragma once

#include <set>

#include "engine/game_type.hpp"
#include "store/writer.hpp"

namespace fruitdrop {

/// The boards that had hints before the oldest such result. There are some if an upgrade was cut short.
std::set<std::string> boards_hinted_earlier(store::Database& database, const GameType& type);

/// Works both out. Give it the results oldest first, with that set, in which it notes more boards that had
/// hints. Returns the board's key if it is new to the set.
std::optional<std::string> classify_old_result(const GameType& type, store::Result& result,
                                               std::set<std::string>& helped_boards);

/// Does that for all such results in the store.
store::Chore classifying_old_results(const GameType& type);

}  // namespace fruitdrop

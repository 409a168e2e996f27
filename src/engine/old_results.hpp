// Versions 1 and 2 of the database do not say whether a result was assisted, or was on an own board.
#pragma once

#include <set>

#include "engine/game_type.hpp"
#include "store/writer.hpp"

namespace fruitdrop {

/// Lists the boards that had hints before the oldest unclassified result, for an upgrade that was cut short.
std::set<std::string> boards_hinted_earlier(store::Database& database, const GameType& type);

/// Works out whether `result` was assisted or on an own board. Call it on the oldest result first. If the
/// result is the first with hints on its board, adds the board's key to the set and returns that key.
std::optional<std::string> classify_old_result(const GameType& type, store::Result& result,
                                               std::set<std::string>& helped_boards);

/// Returns a background chore that classifies every old result in the store.
store::Chore classifying_old_results(const GameType& type);

}  // namespace fruitdrop

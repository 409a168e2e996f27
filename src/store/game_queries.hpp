// The reads and writes of the games that a player has in hand.
#pragma once

#include <vector>

#include "store/database.hpp"
#include "store/rows.hpp"

namespace fruitdrop::store {

/// The `count` games of one name that were saved last, the latest at the end.
std::vector<SavedGame> load_games(Database& database, const std::string& game, int count);

/// These two are of the games of every name that are unfinished or have been played, the latest first.
int played_game_count(Database& database);
std::vector<SavedGame> played_games(Database& database, int first, int count);

/// The unfinished tries at a daily board or at a level, the latest first.
std::vector<SavedGame> unfinished_tries(Database& database, const std::string& game, const std::string& daily,
                                        int level);

/// The games, saved files and results whose text starts with `start`, in that order and then the latest
/// first. A result has no id here. `board` is their board's key.
std::vector<SavedGame> tries_at_board(Database& database, const std::string& game, const std::string& start,
                                      const std::string& board);

void save_game(Database& database, const SavedGame& game);
// These two leave the stored game alone if another window has changed it.
/// Stores its clock, and makes it the game that was saved last.
void touch_game(Database& database, const SavedGame& game);
void forget_game(Database& database, const SavedGame& game);

void mark_unreadable(Database& database, const SavedGame& game);
void delete_game(Database& database, std::int64_t id);

}  // namespace fruitdrop::store

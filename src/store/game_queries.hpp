// The reads and writes of the games that a player has in hand.
#pragma once

#include <vector>

#include "store/database.hpp"
#include "store/rows.hpp"

namespace fruitdrop::store {

/// Returns the `count` games of one name that were saved last, the latest at the end.
std::vector<SavedGame> load_games(Database& database, const std::string& game, int count);

/// These two count and list the unfinished or played games of every name, the latest first.
int played_game_count(Database& database);
std::vector<SavedGame> played_games(Database& database, int first, int count);

/// Returns the unfinished tries at a daily board or at a level, the latest first.
std::vector<SavedGame> unfinished_tries(Database& database, const std::string& game, const std::string& daily,
                                        int level);

/// Returns the games, then the saved files, then the results whose text starts with `start`, each with the
/// latest first. A result has no id here. `board` is their board's key.
std::vector<SavedGame> tries_at_board(Database& database, const std::string& game, const std::string& start,
                                      const std::string& board);

void save_game(Database& database, const SavedGame& game);
// touch_game() stores the game's clock, and makes it the game that was saved last. Both it and forget_game()
// leave the stored game alone if another window has changed it.
void touch_game(Database& database, const SavedGame& game);
void forget_game(Database& database, const SavedGame& game);

void mark_unreadable(Database& database, const SavedGame& game);
void delete_game(Database& database, std::int64_t id);

}  // namespace fruitdrop::store

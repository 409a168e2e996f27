// What the store remembers of a board or a level across all tries at it.
#pragma once

#include <map>

#include "store/database.hpp"
#include "store/rows.hpp"

namespace fruitdrop::store {

bool was_played(Database& database, const std::string& grid);
void mark_played(Database& database, const std::string& grid);

bool was_helped(Database& database, const std::string& grid);
void mark_helped(Database& database, const std::string& grid);

/// These two read and record whether a daily board was on screen during its day.
bool was_seen(Database& database, const std::string& game, const std::string& daily);
void mark_seen(Database& database, const std::string& game, const std::string& daily);

// A level keeps the most stars that it has had. Stars from a try that is still going on are "open": they
// count as unassisted, until help in that try turns them into assisted (hollow) stars.
void win_stars(Database& database, int level, LevelStars stars);
void hollow_open_stars(Database& database, int level);
void settle_open_stars(Database& database, int level);
std::map<int, LevelStars> solved_levels(Database& database);

}  // namespace fruitdrop::store

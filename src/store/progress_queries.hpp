// What the results say of a player's progress.
#pragma once

#include <string>
#include <vector>

#include "store/database.hpp"

namespace fruitdrop::store {

/// Counts all of a game's results, including assisted ones and those on the player's own boards.
int result_count(Database& database, const std::string& game);

// The queries below count only unassisted results on dealt boards.

struct ResultAgainstPar {
    std::string played_on;
    int score = 0;
    int par = 0;
};

/// Returns the latest `count` results that have a par, oldest first.
std::vector<ResultAgainstPar> results_against_par(Database& database, const std::string& game, int count);

struct Highlights {
    int largest_group = 0;
    int most_stars = 0;
    bool cleared = false;
    bool cleared_daily = false;
    bool reached_par = false;
    bool beat_challenge = false;
};

/// Returns the player's best feats on boards of at least `least_cells` cells.
Highlights highlights(Database& database, const std::string& game, int least_cells);

}  // namespace fruitdrop::store

// What the results say of a player's progress.
#pragma once

#include <string>
#include <vector>

#include "store/database.hpp"

namespace fruitdrop::store {

/// Assisted results and own boards count here too.
int result_count(Database& database, const std::string& game);

// The rest counts only unassisted results on dealt boards.

struct ResultAgainstPar {
    std::string played_on;
    int score = 0;
    int par = 0;
};

/// The latest `count` results that have a par, oldest first.
std::vector<ResultAgainstPar> results_against_par(Database& database, const std::string& game, int count);

struct Highlights {
    int largest_group = 0;
    int most_stars = 0;
    bool cleared = false;
    bool cleared_daily = false;
    bool reached_par = false;
    bool beat_challenge = false;
};

/// Over boards of at least `least_cells`.
Highlights highlights(Database& database, const std::string& game, int least_cells);

}  // namespace fruitdrop::store

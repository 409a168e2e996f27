// What the results say of a player's progress.
#pragma once

#include <string>
#include <vector>

#include "store/database.hpp"
#include "store/rows.hpp"

namespace fruitdrop::store {

/// Counts all of a game's results, including assisted ones and those on the player's own boards.
int result_count(Database& database, const std::string& game);

/// Sums up some results. A member with no comment counts the results of which its name is true.
struct Tally {
    int finished = 0;
    int won = 0;
    int won_daily = 0;
    int beat_challenge = 0;
    /// This counts the results that reached par in a game of points.
    int scored_par = 0;
    /// This counts the results that took no more than par in a game of moves.
    int moved_within_par = 0;
    /// These three are the highest of any result, and are never below zero.
    int most_points = 0;
    int most_stars = 0;
    int largest_group = 0;

    void add(const Tally& other);
};

/// Reads every result, and returns the tally of each table.
std::map<Table, Tally> tallies(Database& database);

struct ResultAgainstPar {
    std::string played_on;
    int score = 0;
    int par = 0;
};

/// Returns the latest `count` unassisted results on dealt boards that have a par, oldest first.
std::vector<ResultAgainstPar> results_against_par(Database& database, const std::string& game, int count);

}  // namespace fruitdrop::store

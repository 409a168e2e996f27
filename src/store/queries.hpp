// The reads and writes of results and settings.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "store/database.hpp"
#include "store/history_queries.hpp"
#include "store/rows.hpp"

namespace fruitdrop::store {

std::map<std::string, std::string> load_settings(Database& database);
void save_setting(Database& database, const std::string& key, const std::string& value);

/// Returns the oldest results that do not say whether they are on an own board. No table lists them.
std::vector<Result> unclassified_results(Database& database, const std::string& game, int count);
/// Returns the results that used a hint and are older than every unclassified result.
std::vector<Result> hinted_before_unclassified(Database& database, const std::string& game);
/// Stores whether an unclassified result is assisted, and whether it is on an own board.
void classify(Database& database, const Result& result);

/// An attempt keeps its best unassisted finish, and its best assisted one if that is better still.
void save_result(Database& database, const Result& result);

/// These two complete a result that was saved before its par was known.
void add_par(Database& database, std::int64_t attempt, int par);

void add_star_marks(Database& database, std::int64_t attempt, const StarMarks& marks);

/// NearestPar is for counts of moves: the fewest over par, then the quickest. Those with no par come last.
/// FirstTries is for times, where a repeat can set no best and so comes last.
enum class Order { Best, NearestPar, FirstTries, Latest };

std::optional<int> best_score(Database& database, const Table& table);
/// Returns the best standing in `order`, leaving out the attempt `except`.
std::optional<Standing> first_standing(Database& database, const Table& table, Order order,
                                       std::int64_t except);
/// Returns the mean number of moves over par, or nothing if no result has a par.
std::optional<int> average_over_par(Database& database, const Table& table);
std::vector<Table> tables(Database& database, const std::string& game);
Statistics statistics(Database& database, const Table& table);

std::vector<Result> results(Database& database, const Table& table, Order order, int first, int count);
/// Visits every result of a game, oldest first.
void for_each_result(Database& database, const std::string& game,
                     const std::function<void(const Result&)>& visit);

/// Returns the result of each date, whichever of the day's boards or its puzzle was played.
DailyResults daily_results(Database& database, const std::string& game);
/// Returns each day's best result in one table, which is an assisted one only if the day has no other.
DailyResults daily_bests(Database& database, const Table& table, Order order);

}  // namespace fruitdrop::store

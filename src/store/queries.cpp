#include "store/queries.hpp"

#include <fmt/format.h>

#include "store/attempt_columns.hpp"

namespace fruitdrop::store {
namespace {

constexpr std::string_view kTable = "rules, style, width, height, kinds, game";
constexpr std::string_view kInTable =
    "rules = ? AND style = ? AND width = ? AND height = ? AND kinds = ? AND game = ? AND own = ? AND "
    "assisted = ?";

std::string result_columns() {
    return fmt::format("attempt, {}, score, largest_group, fruit_left, cleared, {}, text", kTable,
                       kAttemptInfo);
}

Table read_table(Row& row) {
    return {row.text(), row.text(), row.integer(), row.integer(), row.integer(), row.text()};
}

Result read_result(Row& row) {
    return {row.number(),  read_table(row), row.integer(),          row.integer(),
            row.integer(), row.flag(),      read_attempt_info(row), row.text()};
}

std::string_view sorting(Order order) {
    switch (order) {
        case Order::Best: return "score DESC, number";
        case Order::NearestPar: return "par IS NULL, score + coalesce(par, 0) DESC, milliseconds, number";
        case Order::FirstTries: return "played_before, score DESC, number";
        default: return "number DESC";
    }
}

/// Selects `columns` from the results of one table.
template <typename Read, typename... Values>
auto select(Database& database, Read read, std::string_view columns, const Table& table,
            std::string_view rest, const Values&... values) {
    return database.list(read, fmt::format("SELECT {} FROM results WHERE {} {}", columns, kInTable, rest),
                         table.rules, table.style, table.width, table.height, table.kinds, table.game,
                         table.own, table.assisted, values...);
}

}  // namespace

std::map<std::string, std::string> load_settings(Database& database) {
    std::map<std::string, std::string> settings;
    database.for_each(
        [&](Row& row) {
            settings.insert({row.text(), row.text()});
        },
        "SELECT key, value FROM settings");
    return settings;
}

void save_setting(Database& database, const std::string& key, const std::string& value) {
    database.run("REPLACE INTO settings VALUES (?, ?)", key, value);
}

// An assisted finish is stored under the negative of its attempt's id, so that it cannot replace an honest
// one.
void save_result(Database& database, const Result& result) {
    const auto& [attempt, table, score, largest_group, fruit_left, cleared, info, text] = result;
    const std::int64_t id = info.assisted ? -attempt : attempt;
    if (!database
             .list(&Row::flag, "SELECT 1 FROM results WHERE attempt IN (?, ?) AND score >= ?", attempt, id,
                   score)
             .empty())
        return;
    replace_attempt(database, "results", info,
                    fmt::format("attempt, {}, score, largest_group, fruit_left, cleared, text", kTable), id,
                    table.rules, table.style, table.width, table.height, table.kinds, table.game, score,
                    largest_group, fruit_left, cleared, text);
}

std::vector<Result> unclassified_results(Database& database, const std::string& game, int count) {
    return database.list(read_result,
                         fmt::format("SELECT {} FROM results INDEXED BY unclassified_results WHERE game = ? "
                                     "AND own IS NULL ORDER BY number LIMIT ?",
                                     result_columns()),
                         game, count);
}

std::vector<Result> hinted_before_unclassified(Database& database, const std::string& game) {
    return database.list(
        read_result,
        fmt::format(
            "SELECT {} FROM results NOT INDEXED WHERE game = ?1 AND used_hint AND number < (SELECT "
            "min(number) FROM results INDEXED BY unclassified_results WHERE game = ?1 AND own IS NULL)",
            result_columns()),
        game);
}

void classify(Database& database, const Result& result) {
    database.run(
        "UPDATE results SET assisted = ?1, own = ?2, attempt = iif(?1, -attempt, attempt) WHERE attempt = ?3",
        result.info.assisted, result.info.own, result.attempt);
}

void add_par(Database& database, std::int64_t attempt, int par) {
    database.run("UPDATE results SET par = ?1 WHERE attempt IN (?2, -?2) AND par IS NULL", par, attempt);
}

void add_star_marks(Database& database, std::int64_t attempt, const StarMarks& marks) {
    database.run(
        "UPDATE results SET one_star = ?1, two_stars = ?2, three_stars = ?3 "
        "WHERE attempt IN (?4, -?4) AND one_star IS NULL",
        marks[0], marks[1], marks[2], attempt);
}

std::optional<int> best_score(Database& database, const Table& table) {
    const std::optional<Standing> best = first_standing(database, table, Order::Best, 0);
    return best ? std::optional(best->score) : std::nullopt;
}

std::optional<Standing> first_standing(Database& database, const Table& table, Order order,
                                       std::int64_t except) {
    const auto read = [](Row& row) { return Standing{row.integer(), row.integer_or_null(), row.number()}; };
    const auto first =
        select(database, read, "score, par, milliseconds", table,
               fmt::format("AND attempt <> ? {} ORDER BY {} LIMIT 1",
                           order == Order::FirstTries ? "AND NOT played_before" : "", sorting(order)),
               except);
    return first.empty() ? std::nullopt : std::optional(first.front());
}

std::optional<int> average_over_par(Database& database, const Table& table) {
    return select(database, &Row::integer_or_null, "round(avg(-score - par))", table, "").at(0);
}

// Listing the tables takes one seek for each, where SELECT DISTINCT would read every result.
std::vector<Table> tables(Database& database, const std::string& game) {
    const std::string sql = fmt::format(
        "SELECT {0}, own, assisted FROM results WHERE game = ? AND ({1}) >= (?, ?, ?, ?, ?, ?, ?) AND own "
        "NOT NULL ORDER BY {1} LIMIT 1",
        kTable, "rules, style, width, height, kinds, own, assisted");
    const auto read = [](Row& row) {
        Table table = read_table(row);
        table.own = row.flag();
        table.assisted = row.flag();
        return table;
    };
    std::vector<Table> found;
    while (true) {
        const Table last = found.empty() ? Table{} : found.back();
        const auto next =
            database.list(read, sql, game, last.rules, last.style, last.width, last.height, last.kinds,
                          last.own, found.empty() ? 0 : static_cast<int>(last.assisted) + 1);
        if (next.empty() || (!found.empty() && next.front() <= last)) return found;
        found.push_back(next.front());
    }
}

Statistics statistics(Database& database, const Table& table) {
    const auto read = [](Row& row) {
        return Statistics{row.integer(), row.integer(), row.integer(), row.integer(), row.number()};
    };
    return select(database, read,
                  "count(*), round(avg(score)), max(largest_group), sum(cleared), sum(milliseconds)", table,
                  "")
        .at(0);
}

std::vector<Result> results(Database& database, const Table& table, Order order, int first, int count) {
    return select(database, read_result, result_columns(), table,
                  fmt::format("ORDER BY {} LIMIT ? OFFSET ?", sorting(order)), count, first);
}

void for_each_result(Database& database, const std::string& game,
                     const std::function<void(const Result&)>& visit) {
    database.for_each(
        [&](Row& row) { visit(read_result(row)); },
        fmt::format("SELECT {} FROM results NOT INDEXED WHERE game = ? ORDER BY number", result_columns()),
        game);
}

DailyResults daily_bests(Database& database, const Table& table, Order order) {
    DailyResults days;
    database.for_each(
        [&](Row& row) {
            days.insert({row.text(), {row.integer(), row.flag()}});
        },
        "SELECT daily, max(score), assisted OR (? AND played_before) AS apart FROM results "
        "INDEXED BY daily_results WHERE daily <> '' AND game = ? AND rules = ? "
        "GROUP BY daily, apart ORDER BY apart",
        order == Order::FirstTries, table.game, table.rules);
    return days;
}

DailyResults daily_results(Database& database, const std::string& game) {
    DailyResults days;
    database.for_each(
        [&](Row& row) {
            DailyResult& day = days.insert({row.text(), {row.integer(), row.flag()}}).first->second;
            day.on_the_day |= row.flag();
        },
        "SELECT daily, max(score), assisted, max(given_moves = 0 AND (played_on = daily OR daily IN "
        "(SELECT daily FROM seen_dailies WHERE game = ?1))) FROM results INDEXED BY daily_results "
        "WHERE daily <> '' AND game = ?1 GROUP BY daily, assisted ORDER BY assisted",
        game);
    if (game != kFruitDrop) return days;
    for (const std::string& date : database.list(
             &Row::text,
             "SELECT daily FROM seen_dailies JOIN solved_puzzles ON number = -replace(daily, '-', '') "
             "WHERE game = ? AND max(stars, open_stars, assisted_stars) > 0",
             std::string(kDailyPuzzle)))
        days.insert({date, {.has_score = false}}).first->second.on_the_day = true;
    return days;
}

}  // namespace fruitdrop::store

#include "store/progress_queries.hpp"

#include <algorithm>

namespace fruitdrop::store {

int result_count(Database& database, const std::string& game) {
    return database.list(&Row::integer, "SELECT count(*) FROM results WHERE game = ?", game).at(0);
}

std::vector<ResultAgainstPar> results_against_par(Database& database, const std::string& game, int count) {
    std::vector<ResultAgainstPar> latest = database.list(
        [](Row& row) {
            return ResultAgainstPar{row.text(), row.integer(), row.integer()};
        },
        "SELECT played_on, score, par FROM results NOT INDEXED "
        "WHERE game = ? AND par > 0 AND own = 0 AND NOT assisted ORDER BY number DESC LIMIT ?",
        game, count);
    std::ranges::reverse(latest);
    return latest;
}

Highlights highlights(Database& database, const std::string& game, int least_cells) {
    const auto read = [](Row& row) {
        return Highlights{row.integer(), row.integer(), row.flag(), row.flag(), row.flag(), row.flag()};
    };
    return database
        .list(read,
              "SELECT max(largest_group), max((score >= one_star) + (score >= two_stars) + (score >= "
              "three_stars)), "
              "max(cleared), max(cleared AND daily <> ''), max(score >= par), max(score > to_beat) "
              "FROM results NOT INDEXED WHERE game = ? AND own = 0 AND NOT assisted AND width * height >= ?",
              game, least_cells)
        .at(0);
}

}  // namespace fruitdrop::store

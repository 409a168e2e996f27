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

void Tally::add(const Tally& other) {
    for (int Tally::*count : {&Tally::finished, &Tally::won, &Tally::won_daily, &Tally::beat_challenge,
                              &Tally::scored_par, &Tally::moved_within_par})
        this->*count += other.*count;
    for (int Tally::*most : {&Tally::most_points, &Tally::most_stars, &Tally::largest_group})
        this->*most = std::max(this->*most, other.*most);
}

// The rows are added up here, since GROUP BY would first sort them all.
std::map<Table, Tally> tallies(Database& database) {
    std::map<Table, Tally> found;
    database.for_each(
        [&](Row& row) {
            const Table table{row.text(),    row.text(), row.integer(), row.integer(),
                              row.integer(), row.text(), row.flag(),    row.flag()};
            found[table].add({1, row.integer(), row.integer(), row.integer(), row.integer(), row.integer(),
                              row.integer(), row.integer(), row.integer()});
        },
        "SELECT rules, style, width, height, kinds, game, own, assisted, "
        "cleared, cleared AND daily <> '', score > to_beat, score >= par, -score <= par, "
        "score, (score >= one_star) + (score >= two_stars) + (score >= three_stars), largest_group "
        "FROM results NOT INDEXED WHERE own NOT NULL");
    return found;
}

}  // namespace fruitdrop::store

#include "store/shelf_queries.hpp"

namespace fruitdrop::store {

void shelve(Database& database, const ShelvedLevel& level) {
    if (level.is_made) take_off_shelf(database, level.level);
    database.run(
        "INSERT OR IGNORE INTO shelf SELECT ?1, ?2, ?3, (SELECT ifnull(max(recency), 0) + 1 FROM shelf) "
        "WHERE ?2 NOT IN (SELECT level FROM shelf)",
        level.code, level.level, level.is_made);
}

void take_off_shelf(Database& database, int level) {
    database.run("DELETE FROM shelf WHERE level = ?", level);
}

std::vector<ShelvedLevel> shelved_levels(Database& database) {
    return database.list(
        [](Row& row) {
            return ShelvedLevel{row.text(), row.integer(), row.flag()};
        },
        "SELECT code, level, made FROM shelf ORDER BY recency DESC");
}

}  // namespace fruitdrop::store

#include "store/history_queries.hpp"

namespace fruitdrop::store {

bool was_played(Database& database, const std::string& grid) {
    return !database.list(&Row::flag, "SELECT 1 FROM played_boards WHERE grid = ?", grid).empty();
}

void mark_played(Database& database, const std::string& grid) {
    database.run("INSERT OR IGNORE INTO played_boards VALUES (?)", grid);
}

bool was_helped(Database& database, const std::string& grid) {
    return !database.list(&Row::flag, "SELECT 1 FROM helped_boards WHERE grid = ?", grid).empty();
}

void mark_helped(Database& database, const std::string& grid) {
    database.run("INSERT OR IGNORE INTO helped_boards VALUES (?, 1)", grid);
}

bool was_seen(Database& database, const std::string& game, const std::string& daily) {
    return !database.list(&Row::flag, "SELECT 1 FROM seen_dailies WHERE game = ? AND daily = ?", game, daily)
                .empty();
}

void mark_seen(Database& database, const std::string& game, const std::string& daily) {
    database.run("INSERT OR IGNORE INTO seen_dailies VALUES (?, ?, 1)", game, daily);
}

void win_stars(Database& database, int level, LevelStars stars) {
    database.run(
        "INSERT INTO solved_puzzles (number, stars, open_stars, assisted_stars, crown) VALUES (?1, 0, ?2, "
        "?3, ?4) "
        "ON CONFLICT DO UPDATE "
        "SET open_stars = max(open_stars, ?2), assisted_stars = max(assisted_stars, ?3), crown = crown OR ?4",
        level, stars.unassisted, stars.assisted, stars.crown);
}

void hollow_open_stars(Database& database, int level) {
    database.run(
        "UPDATE solved_puzzles SET assisted_stars = max(assisted_stars, open_stars), open_stars = 0 WHERE "
        "number = ?",
        level);
}

void settle_open_stars(Database& database, int level) {
    database.run("UPDATE solved_puzzles SET stars = max(stars, open_stars), open_stars = 0 WHERE number = ?",
                 level);
}

std::map<int, LevelStars> solved_levels(Database& database) {
    std::map<int, LevelStars> levels;
    database.for_each(
        [&](Row& row) {
            levels.insert({row.integer(), {row.integer(), row.integer(), row.flag()}});
        },
        "SELECT number, max(stars, open_stars), assisted_stars, crown FROM solved_puzzles");
    return levels;
}

}  // namespace fruitdrop::store

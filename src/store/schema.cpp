#include "store/schema.hpp"

#include <array>
#include <span>

namespace fruitdrop::store {
namespace {

/// Entry n takes a database from version n to n + 1. A released entry never changes: add another, and a
/// fixture for it in tests/store/fixtures.
constexpr std::array kMigrations{
    R"(
    CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        recency INTEGER NOT NULL,
        text TEXT NOT NULL,
        finished INTEGER NOT NULL,
        used_undo INTEGER NOT NULL,
        played_before INTEGER NOT NULL,
        daily TEXT NOT NULL,
        played_on TEXT NOT NULL,
        milliseconds INTEGER NOT NULL,
        used_hint INTEGER NOT NULL DEFAULT 0,
        puzzle INTEGER NOT NULL DEFAULT 0,
        par INTEGER);

    CREATE TABLE results (
        number INTEGER PRIMARY KEY,
        attempt INTEGER NOT NULL UNIQUE,
        rules TEXT NOT NULL,
        style TEXT NOT NULL,
        width INTEGER NOT NULL,
        height INTEGER NOT NULL,
        kinds INTEGER NOT NULL,
        score INTEGER NOT NULL,
        largest_group INTEGER NOT NULL,
        fruit_left INTEGER NOT NULL,
        cleared INTEGER NOT NULL,
        used_undo INTEGER NOT NULL,
        played_before INTEGER NOT NULL,
        daily TEXT NOT NULL,
        played_on TEXT NOT NULL,
        milliseconds INTEGER NOT NULL,
        used_hint INTEGER NOT NULL DEFAULT 0,
        puzzle INTEGER NOT NULL DEFAULT 0,
        par INTEGER,
        text TEXT NOT NULL);
    CREATE INDEX results_by_score ON results
        (rules, style, width, height, kinds, score DESC, number, largest_group, cleared, milliseconds);
    CREATE INDEX results_in_order ON results (rules, style, width, height, kinds, number);
    CREATE INDEX daily_results ON results (daily) WHERE daily <> '';

    CREATE TABLE played_boards (grid TEXT PRIMARY KEY) WITHOUT ROWID;
    CREATE TABLE solved_puzzles (number INTEGER PRIMARY KEY);
    )",
    R"(
    ALTER TABLE games ADD COLUMN game TEXT NOT NULL DEFAULT 'fruitdrop';
    ALTER TABLE results ADD COLUMN game TEXT NOT NULL DEFAULT 'fruitdrop';
    DROP INDEX results_by_score;
    DROP INDEX results_in_order;
    CREATE INDEX results_by_score ON results
        (game, rules, style, width, height, kinds, score DESC, number, largest_group, cleared, milliseconds);
    CREATE INDEX results_in_order ON results (game, rules, style, width, height, kinds, number);
    )",
    R"(
    ALTER TABLE games ADD COLUMN assisted INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN own INTEGER;
    ALTER TABLE results ADD COLUMN assisted INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE results ADD COLUMN own INTEGER;
    -- Salvage knows a stray row by its shape, so the second column tells these from played boards.
    CREATE TABLE helped_boards (grid TEXT PRIMARY KEY, helped INTEGER NOT NULL) WITHOUT ROWID;
    DROP INDEX results_by_score;
    DROP INDEX results_in_order;
    CREATE INDEX results_by_score ON results (game, rules, style, width, height, kinds, own, assisted,
        score DESC, number, largest_group, cleared, milliseconds);
    CREATE INDEX results_in_order ON results (game, rules, style, width, height, kinds, own, assisted, number);
    CREATE INDEX unclassified_results ON results (game, number) WHERE own IS NULL;
    )",
    R"(
    ALTER TABLE games ADD COLUMN one_star INTEGER;
    ALTER TABLE games ADD COLUMN two_stars INTEGER;
    ALTER TABLE games ADD COLUMN three_stars INTEGER;
    ALTER TABLE games ADD COLUMN challenge TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD COLUMN to_beat INTEGER;
    ALTER TABLE results ADD COLUMN one_star INTEGER;
    ALTER TABLE results ADD COLUMN two_stars INTEGER;
    ALTER TABLE results ADD COLUMN three_stars INTEGER;
    ALTER TABLE results ADD COLUMN challenge TEXT NOT NULL DEFAULT '';
    ALTER TABLE results ADD COLUMN to_beat INTEGER;
    -- A level used to have one goal, which is now that of its third star.
    ALTER TABLE solved_puzzles ADD COLUMN stars INTEGER NOT NULL DEFAULT 3;
    ALTER TABLE solved_puzzles ADD COLUMN assisted_stars INTEGER NOT NULL DEFAULT 0;
    INSERT OR IGNORE INTO settings SELECT 'has_played', '1' FROM played_boards LIMIT 1;
    )",
    R"(
    ALTER TABLE games ADD COLUMN keeping INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX games_in_order ON games (recency, keeping, played_on);
    CREATE INDEX games_by_name ON games (game, recency);
    ALTER TABLE games ADD COLUMN given_moves INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE results ADD COLUMN given_moves INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE solved_puzzles ADD COLUMN open_stars INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE solved_puzzles ADD COLUMN crown INTEGER NOT NULL DEFAULT 0;
    -- Salvage knows a stray row by its shape, so the third column tells these from settings.
    CREATE TABLE seen_dailies (game TEXT, daily TEXT, seen INTEGER NOT NULL, PRIMARY KEY (game, daily)) WITHOUT ROWID;
    -- Help in an earlier try at a level no longer counts against a later one.
    UPDATE games SET assisted = 0 WHERE puzzle <> 0 AND NOT used_hint;
    )",
    R"(
    -- Up to version 5, the Journey was the levels 101 to 112, 201 to 212 and so on, in eight chapters. Its two medals
    -- stay with those who won them.
    INSERT OR IGNORE INTO settings
        SELECT 'fruitdrop.feat6', 'told' FROM solved_puzzles WHERE number > 100
        GROUP BY number / 100 HAVING sum(max(stars, open_stars)) = 36;
    INSERT OR IGNORE INTO settings
        SELECT 'fruitdrop.feat11', 'told' WHERE (SELECT count(*) FROM solved_puzzles WHERE number > 100) = 96;
    -- The three levels past the furthest solved were open. A row with no stars keeps a level open.
    WITH RECURSIVE road (place) AS (SELECT 0 UNION ALL SELECT place + 1 FROM road WHERE place < 95)
    INSERT OR IGNORE INTO solved_puzzles (number, stars)
        SELECT place / 12 * 100 + place % 12 + 101, 0 FROM road
        WHERE place < 3 + (SELECT max((number / 100 - 1) * 12 + number % 100) FROM solved_puzzles WHERE number > 100);
    )",
    R"(
    CREATE TABLE shelf (code TEXT PRIMARY KEY, level INTEGER NOT NULL, made INTEGER NOT NULL, recency INTEGER NOT NULL);
    )",
};

}  // namespace

int current_version() {
    return static_cast<int>(kMigrations.size());
}

int checked_version(Database& database) {
    const int version = database.list(&Row::integer, "PRAGMA user_version").at(0);
    if (version > current_version())
        throw DatabaseError(DatabaseError::Cause::Newer, "it is from a newer release");
    if (version < 0) throw DatabaseError(DatabaseError::Cause::Damaged, "its version is negative");
    return version;
}

void migrate(Database& database) {
    if (checked_version(database) == current_version()) return;
    database.transaction([&] {
        // The version is read again under the lock, since another window may have migrated first.
        const auto done = static_cast<std::size_t>(checked_version(database));
        for (const char* step : std::span(kMigrations).subspan(done)) database.run_script(step);
        database.run("PRAGMA user_version = " + std::to_string(current_version()));
    });
}

}  // namespace fruitdrop::store

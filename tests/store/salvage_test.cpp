#include "store/salvage.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "support/catch.hpp"
#include "support/playing.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {
namespace {

constexpr std::size_t kPageSize = 4096;
constexpr std::array kTables{"results",       "games",         "settings",
                             "helped_boards", "played_boards", "solved_puzzles"};

std::string whole_file(const std::string& path) {
    return read_regular_file(path, 16 * kLargestFile);
}

/// Each row's text has a mark of its own, and the rows of one game and of some boards span several pages.
void fill(store::Database& database) {
    database.run_script(R"(
        PRAGMA secure_delete = ON;
        CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n LIMIT 1000) SELECT i FROM n;
        INSERT INTO results (attempt, rules, style, width, height, kinds, score, largest_group, fruit_left, cleared,
                             used_undo, played_before, daily, played_on, milliseconds, par, text)
            SELECT i * -9007199254740991, 'r', 's', 15, 15, 5, 500 - i, 9, 0, 1, 0, 0, '', '2026-03-10', i * i * i * i,
                   nullif(i % 3, 0), printf('%.200c<results %d>', 'x', i) FROM n;
        INSERT INTO games (id, recency, text, finished, used_undo, played_before, daily, played_on, milliseconds)
            SELECT i, i, printf('%.*c<games %d>', i * 500, 'x', i), 0, 0, 0, '', '', 0 FROM n LIMIT 20;
        INSERT INTO played_boards SELECT printf('%d%.*c<boards>', i, iif(i % 100, 200, 5000), 'x') FROM n;
        INSERT INTO helped_boards SELECT 'board ' || i, 1 FROM n LIMIT 5;
        INSERT INTO settings SELECT 'key ' || i, 'value' FROM n;
        INSERT INTO solved_puzzles (number, stars, assisted_stars) SELECT i, 2, 3 FROM n;
        PRAGMA secure_delete = OFF;
        DELETE FROM games WHERE id BETWEEN 2 AND 9;)");
}

std::set<std::string> rows_in(store::Database& database, const std::string& table) {
    const std::string columns =
        database
            .list(&store::Row::text,
                  "SELECT group_concat('quote(' || name || ')', ' || ') FROM pragma_table_info(?)", table)
            .at(0);
    const auto rows = database.list(&store::Row::text, fmt::format("SELECT {} FROM {}", columns, table));
    return {rows.begin(), rows.end()};
}

std::size_t root_offset(store::Database& database, const std::string& table) {
    const auto page =
        database.list(&store::Row::number, "SELECT rootpage FROM sqlite_schema WHERE name = ?", table);
    return static_cast<std::size_t>(page.at(0) - 1) * kPageSize;
}

/// A sound database, and the bytes of its file for a test to spoil.
struct Wreck {
    Wreck() {
        fill(sound);
        bytes = whole_file(data / "fruitdrop.db");
    }
    void wipe(std::size_t offset) { bytes.replace(offset, kPageSize, kPageSize, '\0'); }
    store::Salvaged salvage() { return store::salvage(saved, data.write("wreck.db", bytes)); }

    TempFolder data;
    store::Database sound = store::open_file(data.path()).writer;
    store::Database saved = store::open_memory().writer;
    std::string bytes;
};

}  // namespace

TEST_CASE("Every result on a sound page comes back, and the player is told how many") {
    Wreck wreck;
    const std::size_t pages = wreck.bytes.size() / kPageSize;
    const auto page_of = [&](const char* mark) { return wreck.bytes.rfind(mark) / kPageSize * kPageSize; };
    switch (GENERATE(0, 1, 2)) {
        case 0: wreck.bytes.resize((pages - 1) * kPageSize); break;
        case 1: wreck.bytes.resize(page_of("<results 500>")); break;
        default: wreck.wipe(page_of("<results 100>")); wreck.wipe(page_of("<results 900>"));
    }
    int left = 0;
    for (int i = 1; i <= 1000; ++i) left += mentions(wreck.bytes, fmt::format("<results {}>", i)) ? 1 : 0;
    REQUIRE(left > 450);

    const TempFolder data;
    data.write("fruitdrop.db", wreck.bytes);
    store::Store store(data.path());
    store.read([](store::Database& database) { return rows_in(database, "results"); });
    const auto problems = store.take_problems();
    REQUIRE(problems.size() == 1);
    CHECK(problems.front().salvaged.results == left);
    const auto back = store.read([](store::Database& database) { return rows_in(database, "results"); });
    CHECK(std::ssize(back) == left);
    CHECK(std::ranges::includes(rows_in(wreck.sound, "results"), back));

    const TempFolder again;
    again.write("fruitdrop.db", wreck.bytes);
    Player player(again.path(), game_of(kTwoEndings));
    CHECK(mentions(notices(player), fmt::format("Recovered: {} results and ", left)));
}

TEST_CASE("Losing the pages that lead to the rows loses no row, and brings back none that was deleted") {
    Wreck wreck;
    for (const char* table : {"results", "games", "solved_puzzles"})
        wreck.wipe(root_offset(wreck.sound, table));
    // The schema follows the file's header, which lists the free pages.
    if (GENERATE(false, true)) wreck.bytes.replace(100, kPageSize - 100, kPageSize - 100, '\0');
    const store::Salvaged salvaged = wreck.salvage();
    CHECK(salvaged.results == 1000);
    CHECK(salvaged.others == 3017);
    for (const char* table : kTables) CHECK((rows_in(wreck.saved, table) == rows_in(wreck.sound, table)));
}

TEST_CASE("Salvage reads the write-ahead log") {
    Wreck wreck;
    wreck.sound.run("PRAGMA journal_mode = WAL");
    wreck.sound.run("UPDATE results SET score = 7777, text = printf('%.9000c', 'y') WHERE number % 100 = 0");
    wreck.data.write("wreck.db-wal", whole_file(wreck.data / "fruitdrop.db-wal"));
    wreck.wipe(0);
    wreck.salvage();
    CHECK((rows_in(wreck.saved, "results") == rows_in(wreck.sound, "results")));
}

TEST_CASE("Salvage goes by the names of columns") {
    const TempFolder data;
    store::Database(data / "old.db", store::Database::Access::ReadWrite).run_script(R"(
        CREATE TABLE t (id INTEGER PRIMARY KEY, a TEXT, gone INTEGER, b TEXT);
        INSERT INTO t VALUES (7, 'a', 1, 'b');
        ALTER TABLE t ADD COLUMN c TEXT DEFAULT 'usual';
        INSERT INTO t VALUES (8, 'a', 1, 'b', 'c');)");
    store::Database saved = store::Database::in_memory();
    saved.run(
        "CREATE TABLE t (id INTEGER PRIMARY KEY, added INTEGER DEFAULT 0, c TEXT DEFAULT 'usual', b TEXT, a "
        "TEXT)");
    store::salvage(saved, data / "old.db");
    CHECK(rows_in(saved, "t") == std::set<std::string>{"70'usual''b''a'", "80'c''b''a'"});
}

TEST_CASE("A garbled name in the schema costs no row") {
    Wreck wreck;
    wreck.bytes.at(wreck.bytes.find("fruit_left INTEGER")) = 'g';
    CHECK(wreck.salvage().results == 1000);
}

TEST_CASE("Salvage gets through noise on every page") {
    Wreck wreck;
    Random random(GENERATE(1U, 2U, 3U));
    for (int i = 0; i < 2000; ++i) {
        const int place = random.between(0, static_cast<int>(wreck.bytes.size()) - 1);
        wreck.bytes[static_cast<std::size_t>(place)] = static_cast<char>(random.between(0, 255));
    }
    CHECK(wreck.salvage().results > 800);
}

}  // namespace fruitdrop::test

// What a killed game leaves beside its database, with and without another folder copied over it.
#include "store/side_files.hpp"

#include "base/files.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/playing.hpp"
#include "support/stored_data.hpp"

namespace fruitdrop::test {
namespace {

namespace fs = std::filesystem;

enum class Exit { Closed, KilledInCommit, ClosedWithLog, KilledWithLog };

/// Leaves `results` stored results in `data`. The two endings with a log are those of earlier releases.
void leave_folder(const TempFolder& data, int results, Exit ending) {
    const TempFolder live;
    store::Database database = store::open_file(live.path()).writer;
    if (ending == Exit::ClosedWithLog || ending == Exit::KilledWithLog)
        database.run("PRAGMA journal_mode = WAL");
    add_results(database, results);
    if (ending == Exit::ClosedWithLog) database.run("PRAGMA wal_checkpoint(TRUNCATE)");
    if (ending == Exit::KilledInCommit) {
        for (int commit = 0; commit < 5; ++commit)
            database.run("REPLACE INTO settings VALUES ('n', ?)", commit);
        // A cache that spills gets the journal ready and writes to the file, as a commit does before it ends.
        database.run_script(
            fmt::format("PRAGMA cache_spill = 1; PRAGMA cache_size = 1; BEGIN; PRAGMA user_version = {}; "
                        "DELETE FROM results; "
                        "CREATE TABLE padding AS SELECT zeroblob(400000)",
                        store::current_version()));
    }
    for (const char* name : {"fruitdrop.db", "fruitdrop.db-journal", "fruitdrop.db-wal"}) {
        if (fs::exists(live / name) && !fs::is_empty(live / name))
            data.write(name, read_regular_file(live / name, 16 * kLargestFile));
    }
}

void check_results(const TempFolder& data, int count) {
    CHECK(std::ranges::count(run({"scores", "--json", "--data-dir", data.path().string()}).out, '\n') ==
          count);
    Player player(data.path(), std::nullopt);
    CHECK(notices(player).empty());
    CHECK(std::ssize(stored_results(player)) == count);
    CHECK_FALSE(fs::exists(data / "fruitdrop.db-wal"));
}

}  // namespace

TEST_CASE("A folder opens whole however its game ended") {
    const TempFolder data;
    leave_folder(data, 40, GENERATE(Exit::KilledInCommit, Exit::ClosedWithLog, Exit::KilledWithLog));
    check_results(data, 40);
}

TEST_CASE("A closed folder that is copied over a killed game's folder opens whole") {
    const TempFolder data;
    const TempFolder closed;
    leave_folder(data, GENERATE(3, 900), GENERATE(Exit::KilledInCommit, Exit::KilledWithLog));
    leave_folder(closed, 500, GENERATE(Exit::Closed, Exit::ClosedWithLog));
    data.write("fruitdrop.db", read_file(closed / "fruitdrop.db"));
    REQUIRE(store::judge_side_files(data / "fruitdrop.db") == store::SideFiles::Stray);
    check_results(data, 500);
}

TEST_CASE("Each commit waits for the disk, and leaves the database as one whole file") {
    const TempFolder data;
    store::Database database = store::open_file(data.path()).writer;
    constexpr int kFullSync = 2;
    CHECK(database.list(&store::Row::integer, "PRAGMA synchronous").at(0) == kFullSync);
    add_results(database, 7);
    const TempFolder copy;
    copy.write("fruitdrop.db", read_file(data / "fruitdrop.db"));
    check_results(copy, 7);
}

}  // namespace fruitdrop::test

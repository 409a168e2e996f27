#include "base/files.hpp"
#include "support/catch.hpp"
#include "support/playing.hpp"
#include "support/stored_data.hpp"

namespace fruitdrop::test {

TEST_CASE("Where no folder can be made, the player is told and plays on") {
    const TempFolder data;
    Player player(data.write("file", "") + "/below", game_of(kTwoEndings));
    play(player, "b1 c1");
    CHECK(mentions(notices(player), "Cannot save (Not a directory)"));
    CHECK(stored_results(player).size() == 1);
}

TEST_CASE("A damaged database is kept aside and reported") {
    const TempFolder data;
    finish_one_game(data);
    std::string bytes = read_file(data / "fruitdrop.db");
    switch (GENERATE(0, 1, 2)) {
        case 0: bytes = "not a database, but long enough to have been taken for the header of one"; break;
        case 1: bytes.resize(bytes.size() / 2); break;
        default: bytes.replace(bytes.size() - 4096, 4096, 4096, '\xff');
    }
    data.write("fruitdrop.db", bytes);
    data.write("fruitdrop-damaged-1.db", "an earlier one");

    Player player(data.path(), game_of(kTwoEndings));
    CHECK(mentions(notices(player), "damaged. It is kept as " + data / "fruitdrop-damaged-2.db"));
    CHECK((read_file(data / "fruitdrop-damaged-2.db") == bytes));
    play(player, "a1 b1");
    CHECK(stored_results(player).back().score == 13);
}

TEST_CASE("Damage that is met only in use loses neither the game in hand nor the scores") {
    const TempFolder data;
    finish_one_game(data);
    // Too large to be checked at the start, and the index of played boards is nonsense.
    open_directly(data).run_script("CREATE TABLE padding AS SELECT zeroblob(1100000)");
    const int page =
        open_directly(data)
            .list(&store::Row::integer, "SELECT rootpage FROM sqlite_schema WHERE name = 'played_boards'")
            .at(0);
    std::fstream(data / "fruitdrop.db", std::ios::in | std::ios::out | std::ios::binary)
            .seekp((page - 1) * 4096L)
        << std::string(64, '\xff');
    {
        Player player(data.path(), game_of(kSpecBoard));
        CHECK(notices(player).empty());
        play(player, "b2");
        CHECK(mentions(notices(player), "damaged"));
        CHECK(stored_results(player).size() == 1);
    }
    CHECK(Player(data.path(), std::nullopt).game().outcome().score == 16);
}

TEST_CASE("A database from a newer release is left untouched") {
    const TempFolder data;
    open_directly(data).run_script("CREATE TABLE later (x); PRAGMA user_version = 9999");
    const std::string before = read_file(data / "fruitdrop.db");
    {
        Player player(data.path(), game_of(kTwoEndings));
        play(player, "b1 c1");
        CHECK(mentions(notices(player), "newer release"));
    }
    CHECK((read_file(data / "fruitdrop.db") == before));
    CHECK_FALSE(std::filesystem::exists(data / "backups"));
}

TEST_CASE("Moves made while another program holds the lock are stored when it lets go") {
    const TempFolder data;
    Player player(data.path(), game_of(kTwoEndings));
    player.store().flush();
    store::Database other = open_directly(data);
    other.run("BEGIN EXCLUSIVE");
    play(player, "b1 c1");
    CHECK(player.store().read(store::load_games, store::kFruitDrop, 9).size() == 1);
    other.run("COMMIT");
    CHECK(stored_results(player).size() == 1);
}

}  // namespace fruitdrop::test

#include "base/date.hpp"
#include "base/files.hpp"
#include "shell/pages/backups_page.hpp"
#include "store/backups.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/other_games.hpp"
#include "support/stored_data.hpp"

namespace fruitdrop::test {
namespace {

Ran run_in(const TempFolder& data, std::vector<std::string> command) {
    command.insert(command.end(), {"--data-dir", data.path().string()});
    return run(command);
}

std::map<std::string, std::string> all_files(const TempFolder& data) {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(data.path())) {
        if (entry.is_regular_file()) files[entry.path().string()] = read_file(entry.path());
    }
    return files;
}

}  // namespace

TEST_CASE("A backup carries a whole profile, and restoring keeps what it replaces") {
    const TempFolder here;
    const TempFolder there;
    const TempFolder stick;
    finish_one_game(here);
    finish_one_game(here);
    Player(here.path(), game_of(kSpecBoard)).settings().muted = true;
    const std::string bytes("any\0\xff bytes", 11);
    const std::array names{"games/ü.txt", "themes/mine/theme.json", "picture.png", "sudoku/list.sdm"};
    for (const char* name : names) here.write(name, bytes);
    finish_one_game(there);
    there.write("picture.png", "the other picture");
    const std::string scores_there = run_in(there, {"scores"}).out;

    REQUIRE(run_in(here, {"backup", stick / "all"}).status == 0);
    const Ran restored = run_in(there, {"restore", stick / "all"});
    REQUIRE(restored.status == 0);
    CHECK(run_in(there, {"scores", "--json"}).out == run_in(here, {"scores", "--json"}).out);
    CHECK(run_in(there, {"export"}).out == run_in(here, {"export"}).out);
    CHECK(Profile(there.path()).settings().muted);
    for (const char* name : names) CHECK(read_file(there / name) == bytes);

    const std::string kept = "before-restore-" + date_text(local_today()) + "-1.fruitdrop";
    CHECK(mentions(restored.out, kept));
    REQUIRE(run_in(there, {"restore", there / ("backups/" + kept)}).status == 0);
    CHECK(run_in(there, {"scores"}).out == scores_there);
    CHECK(read_file(there / "picture.png") == "the other picture");
}

TEST_CASE("A bad backup is refused by its cause, and changes nothing") {
    const TempFolder data;
    const TempFolder stick;
    finish_one_game(data);
    REQUIRE(run_in(data, {"backup", stick / "good"}).status == 0);
    const std::string good = read_file(stick / "good");
    const auto database_after = [&](const std::string& change) {
        store::Database database = store::open_memory().writer;
        database.run_script(change);
        return database.bytes();
    };
    const std::string with_file = "CREATE TABLE files (path, bytes); INSERT INTO files VALUES ";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "not a Fruit Drop backup"},
        {"11\n11\n", "not a Fruit Drop backup"},
        {good.substr(0, good.size() - 1), "damaged or cut short"},
        {replace_all(good, "b1 c1", "b1 c2"), "damaged or cut short"},
        {replace_all(good, "backup 1", "backup 2"), "newer release"},
        {database_after("PRAGMA user_version = 99"), "newer release"},
        {database_after("DROP TABLE results"), "not a Fruit Drop backup"},
        {database_after(with_file + "('games/../../outside', 'x')"), "damaged"},
        {database_after(with_file + "('fruitdrop.db', 'x')"), "damaged"}};
    const auto before = all_files(data);
    for (const auto& [bytes, cause] : cases) {
        const Ran ran = run_in(data, {"restore", stick.write("bad", bytes)});
        CAPTURE(cause, ran.errors);
        CHECK((ran.status == 1 && mentions(ran.errors, cause)));
    }
    CHECK(run_in(data, {"restore", stick / "missing"}).status == 1);
    CHECK(run_in(data, {"backup", data / "fruitdrop.db"}).status == 1);
    CHECK((all_files(data) == before));
    CHECK(run_in(data, {"backup", stick.write("notes", "my notes")}).status == 1);
    CHECK(read_file(stick / "notes") == "my notes");
    CHECK(run_in(data, {"backup", stick / "good"}).status == 0);
}

TEST_CASE("A dated backup can be restored, even over a damaged database") {
    const TempFolder data;
    finish_one_game(data);
    data.write("fruitdrop.db", std::string(8192, 'x'));
    REQUIRE(run_in(data, {"restore", store::dated_backups(data.path()).at(0).string()}).status == 0);
    CHECK(mentions(run_in(data, {"scores"}).out, "18"));
    CHECK(read_file(data / "fruitdrop-damaged-1.db") == std::string(8192, 'x'));
}

TEST_CASE("A window starts afresh when its data is restored from outside, and plays no move into it") {
    const TempFolder data;
    const TempFolder other;
    finish_one_game(other);
    Driver driver(data.path(), game_of(kSpecBoard));
    driver.draw();
    driver.key(SDLK_n);
    driver.draw();
    CHECK_FALSE(driver.app().is_quitting());
    REQUIRE(run_in(data, {"restore", other / "fruitdrop.db"}).status == 0);
    driver.key(SDLK_n);
    CHECK(driver.context().backup_to_restore == std::filesystem::path());
    CHECK(run_in(data, {"export"}).out == run_in(other, {"export"}).out);
}

TEST_CASE("The window backs up with a button, and asks before it restores a file that is dropped on it") {
    const TempFolder data;
    Driver driver(data.path(), game_of(kTwoEndings));
    play(driver, "b1 c1");
    driver.key(SDLK_o);
    driver.click_text("Backups");
    driver.wait(1s);
    driver.click_text("Back up now");
    const std::filesystem::path file = data.path() / "backups" / "profile-2026-03-10-1.fruitdrop";
    store::UnpackedProfile profile =
        store::unpack_profile(file, data_folder_of(data.path(), cli::all_games()));
    CHECK(profile.database.list(&store::Row::integer, "SELECT score FROM results") == std::vector{18});

    drop_file(driver, file);
    CHECK_FALSE(driver.context().backup_to_restore);
    driver.wait(1s);
    driver.click_text("Restore");
    CHECK(driver.context().backup_to_restore == file);
}

}  // namespace fruitdrop::test

#include "store/backups.hpp"

#include "base/date.hpp"
#include "base/files.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/playing.hpp"
#include "support/stored_data.hpp"

namespace fruitdrop::test {

TEST_CASE("A database that is emptied or missing comes back from the newest backup, with a message") {
    const TempFolder data;
    finish_one_game(data);
    finish_one_game(data);
    data.write("backups/fruitdrop-2999-01-01.db", "This one is newer, and is no database at all.");
    data.write("fruitdrop.db", "");
    if (GENERATE(false, true)) std::filesystem::remove(data / "fruitdrop.db");
    CHECK(std::ranges::count(run({"scores", "--data-dir", data.path().string()}).out, '\n') == 2);

    Player player(data.path(), std::nullopt);
    CHECK(mentions(notices(player), "brought back from the backup fruitdrop-" + date_text(local_today())));
    CHECK(stored_results(player).size() == 2);
}

TEST_CASE("Play is stored after the database is emptied under an open window") {
    const TempFolder data;
    finish_one_game(data);
    {
        Player player(data.path(), game_of(kTwoEndings));
        player.store().flush();
        std::filesystem::resize_file(data / "fruitdrop.db", 0);
        play(player, "a1 b1");
        CHECK(mentions(notices(player), "brought back"));
    }
    Player later(data.path(), std::nullopt);
    CHECK(notices(later).empty());
    CHECK(stored_results(later).size() == 2);
}

TEST_CASE("The backup fills in what damage has destroyed") {
    const TempFolder data;
    finish_one_game(data);
    data.write("fruitdrop.db", std::string(8192, 'x'));
    Player player(data.path(), std::nullopt);
    CHECK(mentions(notices(player), "Recovered: 1 result"));
    CHECK(stored_results(player).size() == 1);
}

TEST_CASE("The five newest dated backups are kept, and no other file is deleted") {
    const TempFolder data;
    const auto write_old = [&](const std::string& name, int days_ago) {
        std::filesystem::last_write_time(
            data.write("backups/" + name, "old"),
            std::filesystem::file_time_type::clock::now() - std::chrono::days(days_ago));
    };
    for (int day = 1; day <= 7; ++day) write_old(fmt::format("fruitdrop-2020-01-0{}.db", day), 10 - day);
    write_old("mine.db", 99);
    finish_one_game(data);
    const std::vector<std::filesystem::path> kept = store::dated_backups(data.path());
    REQUIRE(kept.size() == 5);
    CHECK(kept.front().filename() == "fruitdrop-" + date_text(local_today()) + ".db");
    CHECK(kept.back().filename() == "fruitdrop-2020-01-04.db");
    CHECK(std::filesystem::exists(data / "backups/mine.db"));
}

}  // namespace fruitdrop::test

#include "games/countdown/countdown.hpp"

#include "shell/art/score_format.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/other_games.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {

TEST_CASE("A new game gets undo, autosave, scores, the daily board and its commands from one entry") {
    std::vector<GameEntry> games(cli::all_games().begin(), cli::all_games().end());
    games.push_back(countdown::entry());
    const TempFolder data;
    const auto open_window = [&] {
        auto driver = std::make_unique<Driver>(
            std::nullopt, std::make_unique<ui::Offscreen>(ui::kUsualWindow), data.path(), games);
        driver->key(SDLK_g);
        driver->click_text("Countdown");
        return driver;
    };
    open_window()->keys({SDLK_d, SDLK_RETURN, SDLK_1, SDLK_2, SDLK_z});

    const std::unique_ptr<Driver> driver = open_window();
    CHECK(driver->shows("Countdown · 2026-03-10"));
    CHECK(driver->shows("3 beads"));
    driver->keys({SDLK_y, SDLK_1});
    CHECK(driver->ending().heading == "Solved!");
    driver->key(SDLK_s);
    CHECK(driver->shows("1.   3 · " + duration_text(driver->session().info().milliseconds)));
    driver->keys({SDLK_ESCAPE, SDLK_d});
    CHECK(driver->shows("day in a row"));
    driver->keys({SDLK_ESCAPE, SDLK_c, SDLK_7, SDLK_UP, SDLK_RIGHT, SDLK_n});
    CHECK(driver->shows("21 beads"));

    const std::string folder = data.path().string();
    CHECK(run({"export", "--game", "countdown", "--data-dir", folder}, games).out ==
          "puzzle: countdown\nvariant: long\nseed: 7\nstart: 21\n");
    CHECK(run({"scores", "--game", "countdown", "--data-dir", folder}, games).out ==
          "      3  2026-03-10  short, cleared, undo\n");
    CHECK(run({"countdown", "deal", "--seed", "1"}, games).out == "5\n");
    CHECK(mentions(run({"countdown", "--length", "endless"}, games).errors, "short, long"));
}

}  // namespace fruitdrop::test

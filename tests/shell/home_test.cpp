// Home, and the pages behind it that belong to no one game.
#include "support/catch.hpp"
#include "support/other_games.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {

TEST_CASE("The Home key leads to Home from any depth, and back to the game") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    driver.keys({SDLK_c, SDLK_c, SDLK_HOME});
    CHECK(driver.shows("Continue"));
    driver.key(SDLK_HOME);
    CHECK(driver.context().screens.depth() == 0);
}

TEST_CASE("Each card and button of Home leads to its place with a tap, from any game") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    turn_to(driver, "lights");
    for (const auto& [label, seen] :
         std::vector<std::pair<std::string, std::string>>{{"Continue", "MOVES"},
                                                          {"Journey", "0/48"},
                                                          {"Daily board and puzzle", "Play today's puzzle"},
                                                          {"Free play", "More options"},
                                                          {"More games", "Conveyor"},
                                                          {"Progress", "Medals 0/37"},
                                                          {"Open", "Saved files"},
                                                          {"How to play", "Controller"},
                                                          {"Settings", "Messages"},
                                                          {"Marathon", "THIS STAGE"}}) {
        driver.key(SDLK_HOME);
        driver.wait(1s);
        driver.click(driver.place_of(label), SDL_TOUCH_MOUSEID);
        CAPTURE(label);
        CHECK(driver.shows(seen));
    }
}

TEST_CASE("A preset deals its board, and New game deals another like it") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    driver.key(SDLK_c);
    driver.click_text("Easy");
    driver.key(SDLK_n);
    CHECK(driver.shows("Easy · 8 × 8 · 4 fruits"));
    CHECK(driver.game().dealt_by().value().method == Method::Clearable);
}

TEST_CASE("Open goes back to a recent game of any type, as the attempt that it was") {
    const TempFolder data;
    {
        Driver driver(data.path(), game_of(kSpecBoard));
        driver.click(cell("b2"));
        driver.key(SDLK_n);
        turn_to(driver, "lights");
        driver.screen().play("a1");
    }
    Driver driver(data.path());
    driver.key(SDLK_o, KMOD_LCTRL);
    CHECK(driver.shows("Lights Out"));
    driver.click_text("16 points · 2026-03-10");
    CHECK(driver.title() == "Fruit Drop — 16");
    CHECK_FALSE(driver.session().info().assisted);
}

TEST_CASE("Open shows what every game has saved, and says why a file cannot be read") {
    const TempFolder data;
    Driver driver(data.path(), game_of(kSpecBoard));
    for (const GameEntry& entry : cli::all_games()) {
        CAPTURE(entry.type.name);
        turn_to(driver, entry.type.name);
        const std::string board = driver.session().game().board_key();
        std::filesystem::remove_all(data / "games");
        driver.key(SDLK_s, KMOD_LCTRL);
        driver.key(SDLK_n);
        driver.key(SDLK_o, KMOD_LCTRL);
        driver.click_text("Saved files");
        driver.click_text(std::filesystem::directory_iterator(data / "games")->path().stem().string());
        driver.wait(1s);
        // An empty design is no puzzle to open.
        if (entry.type.name != "sudoku-design") CHECK(driver.session().game().board_key() == board);
    }
    data.write("games/torn.txt", "rules: fruitdrop\n11\n1\n11");
    driver.key(SDLK_HOME);
    driver.key(SDLK_o, KMOD_LCTRL);
    driver.click_text("Saved files");
    driver.click_text("torn");
    CHECK(mentions(driver.last_message(), "line 3: ragged rows"));
}

TEST_CASE("Progress charts unassisted results against their par") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    store_result(driver, {.score = 400, .info = {.played_on = "2026-03-01", .par = 1000}});
    store_result(driver, {.score = 990, .info = {.played_on = "2026-03-02", .par = 1000, .assisted = true}});
    store_result(driver, {.score = 300, .info = {.played_on = "2026-03-03", .par = 500}});
    driver.key(SDLK_i);
    driver.click_text("Records");
    CHECK(driver.shows("Lately 50%"));
    CHECK(driver.shows("2026-03-01 – 2026-03-03"));
}

TEST_CASE("Free play leads back to an unfinished game") {
    Driver driver(game_of(kTwoEndings), ui::kSmallestWindow);
    driver.click(cell("a1"));
    driver.key(SDLK_n);
    driver.keys({SDLK_HOME, SDLK_c});
    driver.press("your-games");
    driver.key(SDLK_RETURN);
    CHECK(driver.session().game().move_count() == 1);
}

}  // namespace fruitdrop::test

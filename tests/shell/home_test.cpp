// Home, and the pages behind it that belong to no one game.
#include "games/fruitdrop/journey/feats.hpp"
#include "support/catch.hpp"
#include "support/other_games.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {
namespace {

void store_result(Driver& driver, store::Result result) {
    result.attempt = new_attempt_id();
    if (result.table.width == 0) result.table = FruitGame(DealOptions{}).table();
    result.info.own = result.info.own.value_or(false);
    driver.profile().store().write(std::to_string(result.attempt), store::save_result, result);
    let_store_finish(driver.profile());
}

Rows feats_done(Driver& driver) {
    Rows titles;
    for (const Feat& feat : fruit_feats(driver.profile().store())) {
        if (feat.have >= feat.need) titles.push_back(feat.title);
    }
    return titles;
}

}  // namespace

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
                                                          {"Daily board", "Fruit Drop · Daily board"},
                                                          {"Free play", "More options"},
                                                          {"More games", "Conveyor"},
                                                          {"Progress", "Clear a daily board"},
                                                          {"Open", "Saved files"},
                                                          {"How to play", "Controller"},
                                                          {"Settings", "Messages"},
                                                          {"Marathon", "STAGE 1 TARGET"}}) {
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
    CHECK(driver.shows("Lately 50%"));
    CHECK(driver.shows("2026-03-01 – 2026-03-03"));
}

TEST_CASE("A feat needs an unassisted game on a dealt board of some size") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    const store::Result great{
        .score = 900,
        .largest_group = 30,
        .cleared = true,
        .info = {.daily = "2026-03-01", .par = 900, .star_marks = {{400, 500, 600}}, .to_beat = 899}};
    std::array<store::Result, 3> spoilt{great, great, great};
    spoilt[0].info.assisted = true;
    spoilt[1].info.own = true;
    spoilt[2].table = game_of(kSpecBoard).table();
    for (const store::Result& result : spoilt) store_result(driver, result);
    CHECK(feats_done(driver).empty());

    store_result(driver, great);
    CHECK(feats_done(driver) == Rows{"A group of 20 in free play", "Clear a board in free play",
                                     "Beat a friend's challenge", "Three stars in free play",
                                     "A group of 30 in free play", "Clear a daily board",
                                     "Match the solver's par"});
}

TEST_CASE("A week's streak stays a feat after it is broken, and may span two months") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    for (int day = 0; day < kDaysInWeek; ++day) {
        CHECK(feats_done(driver).empty());
        const std::string date = date_text(days_after(2026y / 2 / 25, day));
        store_result(driver, {.info = {.daily = date, .played_on = date}});
    }
    CHECK(feats_done(driver) == Rows{"Play 7 daily boards in a row"});
}

TEST_CASE("A feat is announced once, when a game ends") {
    Driver driver(game_of(kTwoEndings), ui::kSmallestWindow);
    store_result(driver, {.largest_group = 20});
    for (const bool is_new : {true, false}) {
        play(driver, "a1 b1");
        CHECK(driver.shows("New feat: A group of 20 in free play") == is_new);
        driver.wait(1min);
        driver.key(SDLK_r);
    }
}

}  // namespace fruitdrop::test

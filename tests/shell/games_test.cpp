// What the other puzzles share, mostly tried on Lights Out.
#include "engine/game_type_of.hpp"
#include "games/lights/lights.hpp"
#include "shell/pages/games_page.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/other_games.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {
namespace {

constexpr const char* kTwoPresses = "puzzle: lights\nvariant: 3x3 easy\nstart: 110/101/011";

GameOf<lights::Rules> lights_in(Driver& driver) {
    return game_in<lights::Rules>(driver);
}

}  // namespace

TEST_CASE("More games leads to each puzzle, and back to the game of Fruit Drop") {
    Driver driver(game_of(kSpecBoard));
    driver.click(cell("b2"));
    REQUIRE(smaller_games(driver.context()).size() == 6);
    for (const GameEntry* entry : smaller_games(driver.context())) {
        driver.key(SDLK_ESCAPE);
        driver.click_text("More games");
        driver.click_text(entry->type.facts.title);
        CHECK(driver.title() == std::string("Fruit Drop — ") + entry->type.facts.title);
    }
    driver.key(SDLK_f);
    CHECK(driver.title() == "Fruit Drop — 16");
}

TEST_CASE("The mouse, the keys and a controller each press a light, and each is counted") {
    Driver driver(game_of(kSpecBoard));
    drop_text(driver, kTwoPresses);
    driver.click(driver.centre_of(cell("b2")));
    driver.keys({SDLK_LEFT, SDLK_SPACE});
    for (const Uint8 button : {Uint8{SDL_CONTROLLER_BUTTON_DPAD_UP}, Uint8{SDL_CONTROLLER_BUTTON_A}})
        driver.send({.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = button}});
    CHECK(cell_names(lights_in(driver).moves()) == Rows{"b2", "a2", "a3"});
    CHECK(driver.shows("3"));
}

TEST_CASE(
    "A puzzle resumes with its redo, Fruit Drop opens first unless that is in play, and New game can be "
    "undone") {
    const TempFolder data;
    {
        Driver driver(data.path(), game_of(kSpecBoard));
        drop_text(driver, std::string(kTwoPresses) + "\nmoves: b2 b1");
        driver.keys({SDLK_z, SDLK_n});
    }
    Driver driver(data.path());
    CHECK(driver.title() == "Fruit Drop — 0");
    turn_to(driver, "lights");
    driver.key(SDLK_z);
    CHECK(lights_in(driver).text() == std::string(kTwoPresses) + "\nmoves: b2\nredo: b1\n");
}

TEST_CASE("Fewer moves is the better result, and Fruit Drop's scores do not list it") {
    const TempFolder data;
    Driver driver(data.path());
    drop_text(driver, kTwoPresses);
    driver.keys({SDLK_UP, SDLK_SPACE, SDLK_SPACE});
    const auto win = [&] {
        for (const char* name : {"a3", "c1"}) driver.click(cell(name));
    };
    win();
    REQUIRE(driver.ending().heading == "Lights out!");
    driver.profile().store().flush();
    driver.key(SDLK_r);
    win();
    CHECK(driver.ending().is_new_best);
    driver.key(SDLK_s);
    CHECK(driver.shows("1.   At par · 0:00"));
    CHECK(driver.shows("2.   Par +2 · 0:00"));
    CHECK(run({"scores", "--data-dir", data.path().string()}).out.empty());
    driver.click_text("2.   Par +2 · 0:00");
    CHECK(lights_in(driver).text() == std::string(kTwoPresses) + "\n");
}

TEST_CASE("A typed seed and the daily board give their own deals") {
    Driver driver(game_of(kSpecBoard));
    turn_to(driver, "lights");
    driver.keys({SDLK_c, SDLK_4, SDLK_9, SDLK_BACKSPACE, SDLK_KP_2, SDLK_DOWN, SDLK_UP});
    driver.click_text("5 × 5");
    driver.click_text("Start");
    CHECK(lights_in(driver) == deal_game_of<lights::Rules>({"6x6"}, 42));
    driver.keys({SDLK_d, SDLK_RETURN});
    CHECK(lights_in(driver) == deal_game_of<lights::Rules>({}, 20260310));
}

TEST_CASE("A bad puzzle file names its line, and leaves the game alone") {
    Driver driver(game_of(kSpecBoard));
    drop_text(driver, kTwoPresses);
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"puzzle: lights\nstart: 111/111/111\nmoves: a1 z9", "line 3: move 2"},
        {"puzzle: mahjong\nstart: 0,0,0=1", "line 2: tiles go in pairs"},
        {"puzzle: slide\nstart: last 2 1 3 0", "line 2: this board cannot be solved"},
        {"puzzle: lights\ncolour: red", "line 2"},
        {"puzzle: chess", "no puzzle called"},
    }));
    drop_text(driver, text);
    CHECK(mentions(driver.last_message(), message));
    CHECK(lights_in(driver).text() == std::string(kTwoPresses) + "\n");
}

TEST_CASE("Text that shows which game it is opens in that game, from any other") {
    const auto [text, title] = GENERATE(table<std::string, std::string>(
        {{"try FD1-R306-27X", "0"},
         {"rules: samegame\n11\n22", "0"},
         {"14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3", "Sliding picture"},
         {".645.1..23..98..4..98....5..3.6..27...24.35...51..7.3..8....16..4..68..31..3.978.", "Sudoku"}}));
    Driver driver(game_of(kSpecBoard));
    turn_to(driver, "slide");
    drop_text(driver, text);
    CHECK(driver.last_message() == "Opened");
    CHECK(driver.title() == "Fruit Drop — " + title);
}

TEST_CASE("Time is kept for a game that is left, and a file's moves give no record time") {
    const TempFolder data;
    const std::string game =
        "puzzle: mahjong\nvariant: turtle full\nstart: 0,0,0=1 2,0,0=1 0,4,0=3 4,4,0=3\nmoves: 0-1";
    Driver driver(data.path());
    driver.settings().shows_clock = true;
    drop_text(driver, game);
    CHECK(driver.shows("Turtle · 36 faces · Your own"));
    driver.watch(75s);
    driver.keys({SDLK_n, SDLK_f});
    turn_to(driver, "mahjong");
    driver.key(SDLK_b);
    CHECK(driver.shows("1:15"));
}

TEST_CASE("Keys still being pressed as a puzzle ends do not dismiss its result") {
    Driver driver(game_of(kSpecBoard));
    drop_text(driver, kTwoPresses);
    driver.take_help(SDLK_h);
    driver.keys({SDLK_SPACE, SDLK_h, SDLK_SPACE, SDLK_LEFT, SDLK_SPACE});
    CHECK(driver.ending().heading == "Lights out!");
    driver.draw();
    driver.key(SDLK_SPACE);
    CHECK(driver.session().game().is_untouched());
}

TEST_CASE("A puzzle at rest draws no frames") {
    Driver driver(game_of(kSpecBoard));
    turn_to(driver, GENERATE("lights", "slide"));
    driver.keys({SDLK_UP, SDLK_LEFT, SDLK_SPACE});
    driver.settle();
    CHECK(driver.app().next_frame() == ui::kNever);
}

TEST_CASE("Help names undo, hints and restart only in the games that have them") {
    Driver driver(game_of(kSpecBoard));
    for (const GameEntry& entry : cli::all_games()) {
        CAPTURE(entry.type.name);
        turn_to(driver, entry.type.name);
        const bool has_hint = driver.shows("Hint");
        const bool has_undo = driver.shows("Undo");
        driver.key(SDLK_F1);
        std::string help;
        for (const DrawnText& text : driver.texts()) help += text.text + "\n";
        CHECK(mentions(help, "X hints") == has_hint);
        CHECK(mentions(help, "Undo, redo") == has_undo);
        CHECK(mentions(help, "LB") == has_undo);
        CHECK(mentions(help, "Restart") ==
              (entry.type.name != "sudoku-design" && entry.type.name != "editor"));
    }
}

}  // namespace fruitdrop::test

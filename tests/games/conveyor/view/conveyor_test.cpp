#include "games/conveyor/conveyor.hpp"

#include "games/conveyor/type.hpp"
#include "support/catch.hpp"
#include "support/other_games.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {
namespace {

constexpr const char* kStart = "puzzle: conveyor\nstart: 11 4";

void run_for(Driver& driver, ui::Time length, ui::Time frame = 200ms) {
    for (ui::Time passed{0}; passed < length; passed += frame) {
        driver.wait(frame);
        // Any input runs the ticks that are due, as a frame does.
        driver.window_event(SDL_WINDOWEVENT_LEAVE);
    }
}

conveyor::Position position_in(Driver& driver) {
    return game_in<conveyor::Rules>(driver).position();
}

}  // namespace

TEST_CASE("Conveyor plays the same at any frame rate") {
    std::vector<std::string> logs;
    for (const ui::Time frame : {8ms, 50ms, 200ms}) {
        Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
        drop_text(driver, kStart);
        for (const SDL_Keycode key :
             {SDLK_SPACE, SDLK_LEFT, SDLK_LEFT, SDLK_UP, SDLK_DOWN, SDLK_RIGHT, SDLK_DOWN}) {
            driver.key(key);
            run_for(driver, 2s, frame);
        }
        driver.key(SDLK_p);
        CHECK(position_in(driver).bin.fruit_count() > 0);
        logs.push_back(game_in<conveyor::Rules>(driver).text());
    }
    CHECK(std::ranges::count(logs, logs.front()) == 3);
}

TEST_CASE("Conveyor says how it is played, for the mouse or for a finger") {
    Driver driver(game_of(kSpecBoard));
    drop_text(driver, kStart);
    driver.draw();
    CHECK(mentions(driver.screen().panel().note.words, "Click"));
    driver.tap({3, 3});
    driver.draw();
    CHECK(mentions(driver.screen().panel().note.words, "Tap the bin"));
}

TEST_CASE("Conveyor pauses on a key, a menu or a lost focus, and then draws nothing") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    drop_text(driver, kStart);
    driver.key(SDLK_SPACE);
    run_for(driver, 1s);
    driver.draw();
    CHECK(driver.app().next_frame() == driver.now());
    SECTION("key") {
        driver.key(SDLK_p);
    }
    SECTION("menu") {
        driver.keys({SDLK_ESCAPE, SDLK_ESCAPE});
    }
    SECTION("focus") {
        driver.window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    }
    run_for(driver, 20s);
    driver.settle();
    CHECK(driver.shows("Paused"));
    CHECK(game_in<conveyor::Rules>(driver).text() == std::string(kStart) + "\nmoves: 1w3 59w3\n");
}

TEST_CASE("Conveyor resumes paused after a restart, and a finished game is a result") {
    const TempFolder data;
    {
        Driver driver(data.path());
        drop_text(driver, kStart);
        driver.key(SDLK_SPACE);
        run_for(driver, 2s);
    }
    Driver driver(data.path());
    turn_to(driver, "conveyor");
    run_for(driver, 2s);
    CHECK(driver.shows("Paused"));
    CHECK(game_in<conveyor::Rules>(driver).text() == std::string(kStart) + "\nmoves: 1w3 119w3\n");

    driver.key(SDLK_SPACE);
    run_for(driver, 90s);
    REQUIRE(position_in(driver).spilled);
    const int points = position_in(driver).points;
    driver.key(SDLK_s);
    CHECK(driver.shows(fmt::format("1.   {}", points)));
}

TEST_CASE("A new player gets the arcade rules, where Down and the wheel hurry, Up throws, and misses count") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    turn_to(driver, "conveyor");
    CHECK(driver.session().game().origin().variant == Variant{"gentle", "arcade"});
    driver.key(SDLK_SPACE);
    run_for(driver, 1s);
    driver.key(SDLK_DOWN);
    const int lane = position_in(driver).belt.at(0).lane;
    driver.point(Cell{lane + 2, 6});
    run_for(driver, 1400ms);
    CHECK(position_in(driver).points > 60);
    driver.key(SDLK_UP);
    CHECK(position_in(driver).stack.empty());
    driver.send({.wheel = {.type = SDL_MOUSEWHEEL, .y = -1}});
    CHECK(position_in(driver).hurried);

    run_for(driver, 40s);
    CHECK(driver.shows("0 misses left"));
    CHECK(driver.session().is_over());
    CHECK(read_game_of<conveyor::Rules>(driver.session().game().text()).position() == position_in(driver));
}

TEST_CASE("No letter key ends or leaves a run while the belt moves") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    drop_text(driver, kStart);
    driver.key(SDLK_SPACE);
    run_for(driver, 1s);
    // With a later game and an earlier one, Y and B have somewhere to go.
    driver.keys({SDLK_p, SDLK_n, SDLK_SPACE});
    run_for(driver, 1s);
    driver.keys({SDLK_p, SDLK_n, SDLK_SPACE});
    run_for(driver, 1s);
    driver.keys({SDLK_p, SDLK_b, SDLK_SPACE});
    const std::int64_t run = driver.session().attempt().id;
    for (SDL_Keycode key = SDLK_a; key <= SDLK_z; ++key) {
        CAPTURE(SDL_GetKeyName(key));
        if (key != SDLK_p) driver.key(key);
        REQUIRE(driver.context().screens.depth() == 0);
        REQUIRE(driver.session().attempt().id == run);
        REQUIRE(driver.screen().view().pace() == Pace::Running);
    }

    driver.keys({SDLK_p, SDLK_r});
    CHECK(driver.session().game().move_count() == 0);
}

TEST_CASE("A wave's banner names its goal, before the first wave and between two") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    const auto is_over_the_belt = [&](const std::string& words) {
        return std::ranges::any_of(driver.texts(), [&](const DrawnText& text) {
            return text.text == words && driver.screen().view().grid().card().contains(text.taken);
        });
    };
    drop_text(driver, "puzzle: conveyor\nstart: 4 1");
    CHECK(is_over_the_belt("Wave 4"));
    CHECK(is_over_the_belt("Make 1 diagonal"));

    // Dropping each fruit in the lane of its kind makes the three lines of the first wave.
    auto game = read_game_of<conveyor::Rules>("puzzle: conveyor\nstart: 1 1");
    while (game.position().rest == 0) {
        const conveyor::Position& now = game.position();
        const int lane = now.belt.empty() ? 0 : now.belt.front().lane;
        REQUIRE(game.play(now.stack.empty() ? conveyor::Input{1, lane, conveyor::Act::Wait}
                                            : conveyor::Input{1, now.stack.front(), conveyor::Act::Drop}));
    }
    CAPTURE(game.text());
    drop_text(driver, game.text());
    driver.key(SDLK_SPACE);
    CHECK(is_over_the_belt("Wave 2"));
    CHECK(is_over_the_belt("Make 2 horizontals"));
    run_for(driver, 3s);
    CHECK_FALSE(is_over_the_belt("Make 2 horizontals"));
}

TEST_CASE("Conveyor's clock starts with the belt") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    drop_text(driver, kStart);
    run_for(driver, 1s);
    driver.key(SDLK_SPACE);
    run_for(driver, 2s, 20ms);
    // It starts in the frame that runs the first tick.
    CHECK(driver.session().info().milliseconds == 1980);
}

TEST_CASE("Conveyor's yard and bin follow the Board setting") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    drop_text(driver, kStart);
    for (const bool is_light : {false, true}) {
        driver.settings().light_background = is_light;
        const Frame frame = driver.frame();
        for (const Cell place : {Cell{0, 0}, Cell{4, 1}}) {
            const ui::Point at = driver.rect_of(place).centre();
            const int index = at.y * ui::kSmallestWindow.w + at.x;
            CHECK((ui::rgb(frame.at(static_cast<std::size_t>(index))).g > 128) == is_light);
        }
    }
}

TEST_CASE("Conveyor's medals say that they allow no help") {
    for (const Medal& medal : conveyor::medals({})) CHECK(medal.task.ends_with("without help."));
}

}  // namespace fruitdrop::test

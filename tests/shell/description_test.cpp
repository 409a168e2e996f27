#include "shell/description.hpp"

#include "games/fruitdrop/formats/game_source.hpp"
#include "games/fruitdrop/view/board/fruit_board.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/other_games.hpp"

namespace fruitdrop::test {
namespace {

Description described(Driver& driver) {
    driver.settle();
    return draw_and_describe(driver.app(), driver.now());
}

void activate(Driver& driver, const std::string& id, int step = 1) {
    driver.draw();
    driver.app().handle(ui::Activation{id, step}, driver.now());
}

}  // namespace

TEST_CASE("The description of a game tells the cursor's group, each move and the ending") {
    Driver driver(game_of("1122\n1122"));
    CHECK(described(driver).board);
    CHECK(described(driver).move.empty());
    driver.key(SDLK_LEFT);
    CHECK(mentions(described(driver).cursor, "4"));

    driver.click(cell("d1"));
    CHECK(described(driver).move == "Move 1. Popped 4 × bananas: 16 points. The columns closed up.");
    CHECK(mentions(described(driver).lines.front(), "16"));
    driver.click(cell("d1"));
    const std::string heading = driver.ending().heading;
    CHECK(described(driver).note.starts_with(heading));
}

TEST_CASE("The description of a level has the board's size, and what is still to go") {
    Driver driver(read_game("goal: score 50\n\n1122\n1122"));
    const std::vector<std::string> lines = described(driver).lines;
    CHECK(std::ranges::count(lines, "Score 50 points: 50 to go") == 1);
    CHECK(std::ranges::count(lines, "4 columns, 2 rows") == 1);
}

TEST_CASE("A move that meets a goal says so") {
    Driver driver(read_game("goal: score 10\ngoal: clear\n\n1122\n1122"));
    driver.click(cell("a1"));
    CHECK(described(driver).move.ends_with(" 1 of 2 goals."));
}

TEST_CASE("A question is spoken whole, a day has its date, and the pictures of the help are left out") {
    Driver driver(game_of(kSpecBoard));
    driver.key(SDLK_d);
    const Description daily = draw_and_describe(driver.app(), driver.now());
    CHECK(std::ranges::count(daily.controls, "Today 2026-03-10", &Description::Control::label) == 1);

    driver.context().screens.pop_all();
    turn_to(driver, "sudoku");
    driver.key(SDLK_h);
    CHECK(described(driver).note.starts_with("Take help? After any help"));
    driver.keys({SDLK_ESCAPE, SDLK_F1});
    CHECK(std::ranges::none_of(described(driver).lines,
                               [](const std::string& line) { return line.size() == 1; }));
}

TEST_CASE("The description of a Sudoku's cell says that its digit clashes") {
    Driver driver(game_of(kSpecBoard));
    drop_text(driver, "..3456789456789123789123456214365897365897214897214365531642978642978531978531642");
    driver.keys({SDLK_RIGHT, SDLK_3});
    CHECK(draw_and_describe(driver.app(), driver.now()).cursor.ends_with("3, clashes"));
}

TEST_CASE("Typing over a Sudoku's given says why nothing changes") {
    Driver driver(game_of(kSpecBoard));
    drop_text(driver, "..3456789456789123789123456214365897365897214897214365531642978642978531978531642");
    driver.keys({SDLK_RIGHT, SDLK_RIGHT, SDLK_5});
    CHECK(draw_and_describe(driver.app(), driver.now()).message == "This 3 is given, and cannot be changed.");
}

TEST_CASE("Every theme that comes with the game speaks its kinds by name") {
    Driver driver(game_of("1144\n1144"), ui::kSmallestWindow);
    for (const Theme& theme : assets().themes.all()) {
        CAPTURE(theme.id);
        CHECK_FALSE(mentions(kind_in_words(4, theme), "kind"));
    }
    driver.settings().theme = "high-contrast";
    driver.click(cell("d1"));
    CHECK(mentions(described(driver).move, "4 × squares"));
}

TEST_CASE("A first tap says that a second one pops the group") {
    Driver driver(game_of("1122\n1122"));
    driver.tap(cell("a1"));
    CHECK(draw_and_describe(driver.app(), driver.now()).message == "Tap the group again to pop it");
}

TEST_CASE("A described control can be pressed by its id, unless it is turned off") {
    Driver driver(game_of("1122\n1122"));
    const auto undo = [&] {
        const Description screen = described(driver);
        const auto found = std::ranges::find(screen.controls, "undo", &Description::Control::id);
        REQUIRE(found != screen.controls.end());
        return *found;
    };
    CHECK_FALSE(undo().enabled);
    activate(driver, "undo");
    activate(driver, "no-such-control");
    driver.click(cell("a1"));
    CHECK(undo().enabled);
    activate(driver, "undo");
    CHECK(driver.game().move_count() == 0);
}

TEST_CASE("The description tells what only pictures show: the tab, a lock, the map's counts and a medal") {
    Driver driver(game_of("1122\n1122"));
    const auto control = [&](const std::string& id) {
        const Description screen = described(driver);
        const auto found = std::ranges::find(screen.controls, id, &Description::Control::id);
        REQUIRE(found != screen.controls.end());
        return *found;
    };
    driver.press("settings");
    CHECK(control("tab-look").is_chosen);
    CHECK_FALSE(control("tab-sound").is_chosen);
    CHECK(control("unlock-vegetables").value == "Win 18 more stars in the Journey to open this.");

    driver.keys({SDLK_ESCAPE, SDLK_u});
    const std::vector<std::string> lines = draw_and_describe(driver.app(), driver.now()).lines;
    CHECK(std::ranges::count(lines, "0 of 48 stars, 0 of 26 hedgehogs home") == 1);

    driver.context().screens.pop_all();
    driver.screen().change_game(&Session::play_level, 101);
    for (const Cell move : driver.session().level()->solution) driver.play(move);
    std::string heard;
    for (int second = 0; second < 10; ++second) {
        let_store_finish(driver.profile());
        driver.wait(1s);
        heard += draw_and_describe(driver.app(), driver.now()).message;
    }
    CHECK(mentions(heard, "New medal: "));
}

TEST_CASE("The description of a page has its title and no board, and a value can be stepped") {
    Driver driver(game_of(kSpecBoard));
    driver.press("settings");
    const Description page = described(driver);
    CHECK(page.title == "Settings");
    CHECK_FALSE(page.board);

    const auto stepped = std::ranges::find(page.controls, true, &Description::Control::has_steps);
    REQUIRE(stepped != page.controls.end());
    const auto value = [&] {
        return described(driver).controls.begin()[stepped - page.controls.begin()].value;
    };
    activate(driver, stepped->id, 1);
    CHECK(value() != stepped->value);
    activate(driver, stepped->id, -1);
    CHECK(value() == stepped->value);
}

TEST_CASE("A caption is not put into words while nothing listens") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    bool was_made = false;
    const auto words = [&] {
        was_made = true;
        return "a picture";
    };
    driver.app().painter().caption(words, {});
    CHECK_FALSE(was_made);
}

}  // namespace fruitdrop::test

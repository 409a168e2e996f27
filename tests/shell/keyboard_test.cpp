#include "support/catch.hpp"
#include "support/driver.hpp"

namespace fruitdrop::test {

TEST_CASE("A whole game can be played by keyboard from the first frame") {
    Driver driver(FruitGame(DealOptions{.size = {6, 6}, .kinds = 3, .seed = 2}));
    Random random(9);
    const FruitGame expected = played_out(driver.game(), random);
    for (const Cell move : expected.moves()) {
        for (int i = 0; i < 6; ++i) driver.keys({SDLK_LEFT, SDLK_DOWN});
        for (int x = 0; x < move.x; ++x) driver.key(SDLK_RIGHT);
        for (int y = 0; y < move.y; ++y) driver.key(SDLK_UP);
        driver.key(move.x % 2 == 0 ? SDLK_SPACE : SDLK_RETURN);
    }
    CHECK(driver.game() == expected);

    // Presses that run on past the last move must not dismiss the end panel.
    driver.keys({SDLK_SPACE, SDLK_RETURN});
    CHECK(driver.ending().result == expected.count());
    driver.draw();
    driver.key(SDLK_SPACE);
    CHECK(driver.game().moves().empty());
}

TEST_CASE("Undo and redo answer to each of their keys") {
    Driver driver(game_of(kSpecBoard));
    driver.click(cell("b2"));
    const auto moves_after = [&](SDL_Keycode key, int modifiers) {
        driver.key(key, modifiers);
        return driver.game().moves().size();
    };
    CHECK(moves_after(SDLK_z, KMOD_LCTRL) == 0);
    CHECK(moves_after(SDLK_z, KMOD_RCTRL | KMOD_LSHIFT) == 1);
    CHECK(moves_after(SDLK_z, KMOD_LALT) == 1);
    CHECK(moves_after(SDLK_z, KMOD_CAPS | KMOD_NUM) == 0);
    CHECK(moves_after(SDLK_y, KMOD_NONE) == 1);

    constexpr SDL_Keycode kCyrillicYa = 0x44f;
    driver.send({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_Z, .sym = kCyrillicYa}}});
    CHECK(driver.game().moves().empty());
}

TEST_CASE("A stray New is undone with a message, but not by a held key") {
    Driver driver(game_of(kSpecBoard));
    driver.click(cell("b2"));
    driver.key(SDLK_n);
    const FruitGame dealt = driver.game();
    driver.key(SDLK_n, KMOD_NONE, true);
    driver.key(SDLK_z, KMOD_NONE, true);
    CHECK(driver.game() == dealt);

    driver.key(SDLK_z);
    CHECK(driver.title() == "Fruit Drop — 16");
    CHECK(driver.last_message() == "Back to your earlier game");
    driver.key(SDLK_y);
    CHECK(driver.game() == dealt);
}

TEST_CASE("Tab leads to the buttons, and Esc back to the board") {
    Driver driver(game_of(kSpecBoard));
    driver.click(cell("b2"));
    driver.keys({SDLK_TAB, SDLK_SPACE});
    CHECK(driver.game().moves().empty());
    driver.keys({SDLK_ESCAPE, SDLK_SPACE});
    CHECK(driver.game().moves().size() == 1);
}

TEST_CASE("M mutes, F11 fills the screen and Ctrl+Q quits, on any screen") {
    Driver driver(game_of(kSpecBoard));
    driver.keys({SDLK_F1, SDLK_m, SDLK_F11});
    CHECK(driver.settings().muted);
    CHECK(driver.display().is_full_screen());
    driver.key(SDLK_q, KMOD_LCTRL);
    CHECK(driver.app().is_quitting());
}

TEST_CASE("The New game screen sets every option by keyboard") {
    Driver driver(FruitGame(DealOptions{}));
    driver.keys({SDLK_c, SDLK_c, SDLK_UP, SDLK_UP, SDLK_UP, SDLK_UP, SDLK_UP, SDLK_UP, SDLK_UP});
    driver.keys({SDLK_RIGHT, SDLK_RIGHT, SDLK_DOWN, SDLK_LEFT, SDLK_DOWN, SDLK_RIGHT, SDLK_DOWN, SDLK_LEFT});
    driver.keys({SDLK_DOWN, SDLK_RIGHT, SDLK_DOWN, SDLK_RIGHT, SDLK_DOWN, SDLK_LEFT, SDLK_DOWN, SDLK_RETURN});
    CHECK(
        driver.game().dealt_by() ==
        DealOptions{
            all_rules()[2], all_styles()[3], {21, 14}, 4, Method::Random, driver.game().start().supply.seed});
    CHECK(driver.shows("SCORE"));
}

TEST_CASE("The New game screen will not start a deal that has no move") {
    Driver driver(FruitGame(DealOptions{.size = {2, 2}, .kinds = 3}));
    driver.press("choose");
    driver.key(SDLK_c);
    driver.keys({SDLK_UP, SDLK_UP, SDLK_UP, SDLK_UP, SDLK_RIGHT, SDLK_n});
    driver.press("deal");
    CHECK(driver.shows("Start"));
    CHECK(driver.game().kinds() == 3);
}

TEST_CASE("Undo is named for what it does at the start of a game") {
    Driver driver(game_of(kSpecBoard));
    play(driver, "b2");
    driver.key(SDLK_n);
    CHECK_FALSE(driver.shows("Undo"));
    driver.click_text("Last game");
    CHECK(driver.game().move_count() == 1);
    CHECK(driver.shows("Undo"));
}

}  // namespace fruitdrop::test

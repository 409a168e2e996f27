#include "core/random.hpp"
#include "games/fruitdrop/view/board/board_motion.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"

namespace fruitdrop::test {
namespace {

constexpr ui::Extent kWindow{640, 480};

/// Catch2 would print both frames.
bool same(const Frame& a, const Frame& b) {
    return a == b;
}

}  // namespace

TEST_CASE("After hover and undo, the frame equals a fresh one") {
    Driver driver(FruitGame(DealOptions{.seed = 4}), kWindow);
    const std::vector<Cell> cells = legal_cells(driver.game().board());
    driver.frame();
    driver.click(cells.front());
    driver.point(cells.back());
    driver.settle();
    driver.screen().undo();
    driver.draw();
    driver.settle();

    // A game that came with moves would be marked as assisted, so this one makes them before its first frame.
    Driver fresh(driver.game().restarted(), kWindow);
    fresh.session().play(cell_name(cells.front()));
    fresh.session().undo();
    const Frame unpointed = fresh.frame();
    fresh.point(cells.back());
    fresh.settle();
    CHECK(same(driver.frame(), fresh.frame()));
    CHECK_FALSE(same(driver.frame(), unpointed));
}

TEST_CASE("A frame that is painted in part equals one that is painted whole, in every game") {
    Driver driver(FruitGame(DealOptions{.seed = 4}), kWindow);
    Random random(1);
    for (const GameEntry& entry : cli::all_games()) {
        INFO(entry.type.name);
        driver.context().screens.turn_to(driver.context().screens.screen_of(entry));
        for (int step = 0; step < 8; ++step) {
            driver.click(ui::Point{random.between(40, 360), random.between(80, 400)});
            driver.wait(70ms);
            driver.screen().advisor().wait_until_idle();
            const Frame in_part = driver.frame();
            driver.app().painter().forget_last_frame();
            REQUIRE(same(in_part, driver.frame()));
        }
    }
}

TEST_CASE("With reduced motion everything settles in one frame") {
    const bool reduced = GENERATE(true, false);
    Driver driver(game_of("1122\n3344"), kWindow);
    driver.settings().reduced_motion = reduced;
    const auto took_one_frame = [&] { return driver.settle() == 1; };
    for (const char* name : {"a1", "b1", "c1", "d1"}) {
        driver.click(cell(name));
        CHECK(took_one_frame() == reduced);
    }
    REQUIRE(driver.game().outcome().cleared);
    for (const SDL_Keycode key : {SDLK_z, SDLK_n}) {
        driver.key(key);
        CHECK(took_one_frame() == reduced);
    }
}

TEST_CASE("Idle or minimised, no frame is due") {
    Driver driver(game_of(kSpecBoard), kWindow);
    driver.draw();
    CHECK(driver.app().next_frame() == ui::kNever);

    driver.click(cell("b2"));
    driver.draw();
    CHECK(driver.app().next_frame() != ui::kNever);
    driver.window_event(SDL_WINDOWEVENT_MINIMIZED);
    CHECK(driver.app().next_frame() == ui::kNever);
    driver.window_event(SDL_WINDOWEVENT_RESTORED);
    CHECK(driver.settle() > 0);
}

TEST_CASE("A message stays about three seconds, and L shows it again") {
    Driver driver(game_of(kSpecBoard), kWindow);
    driver.key(SDLK_m);
    driver.wait(3s);
    CHECK(driver.shows("Sound off"));
    driver.wait(500ms);
    CHECK_FALSE(driver.shows("Sound off"));
    driver.key(SDLK_l);
    CHECK(driver.shows("Sound off"));
}

TEST_CASE("A message keeps its size and stays off the board, however small the window") {
    const ui::Extent window =
        GENERATE(values({ui::kSmallestWindow, kWindow, ui::Extent{480, 600}, ui::kUsualWindow}));
    const int words = GENERATE(2, 8, 30);
    CAPTURE(window.w, window.h, words);
    Driver driver(FruitGame(DealOptions{}), window);
    std::string message = "words";
    for (int i = 1; i < words; ++i) message += " words";
    driver.context().say(message);
    const DrawnText drawn = driver.texts().back();
    CHECK(drawn.text == message);
    CHECK_FALSE(drawn.taken.overlaps(driver.screen().view().grid().card()));
    const ui::TextStyle full_size{.size = driver.app().viewport().px(16), .align = ui::Align::Centre};
    CHECK(drawn.taken.h ==
          driver.app().painter().measure_paragraph(message, {drawn.box.w, window.h}, full_size).h);
}

TEST_CASE("After the device is reset the frame is unchanged") {
    Driver driver(game_of(kSpecBoard), kWindow);
    const Frame before = driver.frame();
    const ui::ImageKey probe{.name = "probe"};
    int made = 0;
    const auto make = [&] { return ++made, ui::Surface(SDL_CreateRGBSurface(0, 1, 1, 32, 0, 0, 0, 0)); };
    driver.app().painter().images().get(probe, make);

    driver.send({.type = GENERATE(SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET)});
    CHECK(driver.app().next_frame() != ui::kNever);
    CHECK(same(driver.frame(), before));
    driver.app().painter().images().get(probe, make);
    CHECK(made == 2);
}

TEST_CASE("Fruit starts from where it was, and speeds up as it falls") {
    FruitGame game = game_of("12\n31\n32\n31\n32");
    game.play(cell("a1"));
    const auto motion = BoardMotion::of_move(game.report(0), game.board().size(), 0ms, 300ms);
    const auto height_at = [&](ui::Time time) { return motion.offset(cell("a1"), time).y; };
    CHECK(height_at(0ms) == 4);
    CHECK(height_at(100ms) - height_at(140ms) < height_at(140ms) - height_at(180ms));
    CHECK(height_at(motion.landing() + 30ms) > 0);
    CHECK(height_at(motion.end()) == 0);
}

}  // namespace fruitdrop::test

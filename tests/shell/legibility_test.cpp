#include "games/fruitdrop/formats/challenge_code.hpp"
#include "games/fruitdrop/journey/levels.hpp"
#include "games/fruitdrop/view/analysis/analysis_page.hpp"
#include "shell/art/tile_art.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/language.hpp"
#include "support/marathon.hpp"
#include "support/other_games.hpp"
#include "ui/raster.hpp"

namespace fruitdrop::test {
namespace {

/// With the largest text, this window has the fewest units that an upright one may have.
constexpr ui::Extent kUprightPhone{480, 814};

void check_text_fits(Driver& driver) {
    constexpr int kLeastLineHeight = 10;
    // A medal's banner covers what is under it on purpose, so each is given the time to come and go.
    let_store_finish(driver.profile());
    for (int turn = 0; turn < 5; ++turn) {
        driver.wait(5s);
        driver.send({.type = SDL_USEREVENT});
    }
    const std::vector<DrawnText> texts = driver.texts();
    REQUIRE(texts.size() > 2);
    for (auto text = texts.begin(); text != texts.end(); ++text) {
        CAPTURE(text->text);
        CHECK(driver.app().viewport().area().contains(text->taken));
        CHECK(text->taken.w <= text->box.w);
        CHECK(text->taken.h >= kLeastLineHeight);
        // A line's picture has some clear rows above and below its letters.
        const ui::Rect ink = text->taken.inset(0, 2);
        const auto hit = std::find_if(texts.begin(), text, [&](const DrawnText& other) {
            return ink.overlaps(other.taken.inset(0, 2));
        });
        CHECK((hit == text ? "" : hit->text).empty());
    }
}

std::vector<double> grey_tile(const Theme& theme, Kind kind, int side) {
    const ui::Offscreen display({side, side});
    ui::Painter painter(display.renderer(), assets().font);
    TileArt art;
    art.prepare(theme, side);
    painter.begin_frame({side, side});
    art.draw(painter, std::array{Tile{kind, {0, 0}}});
    painter.end_frame();
    const ui::Surface picture = display.capture();
    std::vector<double> greys;
    for (const std::uint32_t pixel : ui::pixels_of(picture)) {
        const ui::Color color = ui::rgb(pixel);
        greys.push_back(0.299 * color.r + 0.587 * color.g + 0.114 * color.b);
    }
    return greys;
}

}  // namespace

TEST_CASE("No text is clipped, overlapped or tiny on any screen, in any language", "[sweep]") {
    const std::string language = GENERATE(as<std::string>(), "en", "de", "es");
    const auto [window, text_percent] = GENERATE(table<ui::Extent, int>({{ui::kSmallestWindow, 100},
                                                                         {ui::kSmallestWindow, 135},
                                                                         {ui::kUsualWindow, 135},
                                                                         {kUprightPhone, 135}}));
    CAPTURE(language, window.w, window.h);
    const InLanguage translated(language);
    Driver driver(FruitGame(DealOptions{all_rules()[2], all_styles()[2], {12, 8}, 9}), window);
    driver.settings() = {.reduced_motion = true, .text_percent = text_percent, .shows_clock = true};
    REQUIRE(driver.shows("Undo") == (language == "en"));
    check_text_fits(driver);

    Random random(10);
    while (!driver.game().outcome().over) driver.play(random_move(driver.game().board(), random));
    check_text_fits(driver);
    for (const SDL_Keycode key :
         {SDLK_ESCAPE, SDLK_F10, SDLK_c, SDLK_F1, SDLK_o, SDLK_l, SDLK_d, SDLK_s, SDLK_u, SDLK_i}) {
        driver.key(key);
        check_text_fits(driver);
        driver.key(SDLK_ESCAPE);
    }
    driver.keys({SDLK_s, SDLK_TAB, SDLK_TAB, SDLK_RETURN, SDLK_p});
    REQUIRE(driver.context().screens.depth() == 2);
    check_text_fits(driver);

    driver.keys({SDLK_ESCAPE, SDLK_ESCAPE});
    driver.open(game_of("1213\n1223"));
    for (const char* move : {"a1", "b1", "d1"}) {
        driver.let_coach_think();
        check_text_fits(driver);
        driver.play(cell(move));
    }
    check_text_fits(driver);
    driver.open(game_of("3333\n2222\n3333"));
    driver.let_coach_think();
    driver.take_help(SDLK_h);
    check_text_fits(driver);
    play(driver, "a3 a2 a1");
    driver.take_help(SDLK_v);
    dynamic_cast<AnalysisPage&>(*driver.context().screens.page()).wait_until_idle();
    // The summary, a mistake, its practice, and the page of strategy.
    for (const SDL_Keycode key : {SDLK_TAB, SDLK_e, SDLK_t, SDLK_s}) {
        driver.key(key);
        check_text_fits(driver);
    }
    CHECK(driver.context().screens.depth() == 2);
}

TEST_CASE("No text is clipped, overlapped or tiny in a first start, a level, a challenge or a Marathon",
          "[sweep]") {
    const auto [language, window] = GENERATE(table<std::string, ui::Extent>({{"en", ui::kSmallestWindow},
                                                                             {"de", ui::kSmallestWindow},
                                                                             {"es", ui::kSmallestWindow},
                                                                             {"de", kUprightPhone}}));
    CAPTURE(language, window.h);
    const InLanguage translated(language);
    Random random(5);
    const FruitGame sent = played_out(FruitGame(DealOptions{.size = {5, 5}, .kinds = 3}), random);
    Driver driver(sent.restarted(), window);
    driver.settings() = {.reduced_motion = true, .text_percent = window == kUprightPhone ? 135 : 100};
    check_text_fits(driver);

    drop_text(driver, write_challenge_code(sent, /*assisted=*/true));
    driver.let_coach_think();
    while (!driver.game().is_over()) driver.play(random_move(driver.game().board(), random));
    check_text_fits(driver);
    for (const SDL_Keycode key : {SDLK_t, SDLK_i}) {
        driver.key(key);
        check_text_fits(driver);
        driver.key(SDLK_ESCAPE);
    }
    driver.keys({SDLK_c, SDLK_c});
    check_text_fits(driver);

    driver.screen().change_game(&Session::play_level, 101);
    check_text_fits(driver);
    for (const Cell move : driver.session().level()->solution) driver.play(move);
    check_text_fits(driver);
    driver.keys({SDLK_d, SDLK_d});
    check_text_fits(driver);

    for (const auto& [phase, stage] :
         {std::pair{RunPhase::Popping, 1}, {RunPhase::Choosing, 2}, {RunPhase::Victory, 1}}) {
        drop_text(driver, run_until(phase, stage).text());
        check_text_fits(driver);
    }
    driver.key(SDLK_h);
    check_text_fits(driver);
    driver.key(SDLK_o, KMOD_LCTRL);
    check_text_fits(driver);

    drop_text(driver, "goal: score 4\ngoal: group 2\ngoal: harvest 1 in 9\n11\n22");
    for (const char* id : {"edit", "set-up", "name"}) {
        driver.press(id);
        driver.let_coach_think();
        check_text_fits(driver);
    }
    driver.context().screens.pop_all();
    driver.press("your-levels");
    check_text_fits(driver);
}

TEST_CASE("No text is clipped, overlapped or tiny in the other puzzles, in any language", "[sweep]") {
    const auto [language, window] = GENERATE(table<std::string, ui::Extent>({{"en", ui::kSmallestWindow},
                                                                             {"de", ui::kSmallestWindow},
                                                                             {"es", ui::kSmallestWindow},
                                                                             {"de", kUprightPhone}}));
    const InLanguage translated(language);
    Driver driver(game_of(kSpecBoard), window);
    driver.settings() = {
        .reduced_motion = true, .text_percent = window == kUprightPhone ? 135 : 100, .shows_clock = true};
    for (const GameEntry& entry : cli::all_games().subspan(1)) {
        CAPTURE(language, window.h, entry.type.name);
        turn_to(driver, entry.type.name);
        drop_text(driver, entry.type.deal({}, 987654321)->text());
        driver.take_help(SDLK_h);
        driver.let_coach_think();
        check_text_fits(driver);
        for (const SDL_Keycode key : {SDLK_ESCAPE, SDLK_F10, SDLK_c, SDLK_F1, SDLK_s, SDLK_g}) {
            CAPTURE(key);
            driver.key(key);
            check_text_fits(driver);
            driver.context().screens.pop_all();
        }
    }
}

TEST_CASE("No text is clipped, overlapped or tiny on any tab of Progress or Settings", "[sweep]") {
    const InLanguage translated(GENERATE(as<std::string>(), "en", "de", "es"));
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    store_result(driver, {.score = 1400, .info = {.played_on = "2026-03-01", .par = 2000}});
    for (const SDL_Keycode page : {SDLK_i, SDLK_o}) {
        driver.key(page);
        for (int tab = 1; tab < 3; ++tab) {
            driver.keys({SDLK_TAB, SDLK_RETURN});
            check_text_fits(driver);
        }
        driver.key(SDLK_ESCAPE);
    }
}

TEST_CASE("Every two kinds differ in greyscale at the smallest usual tile") {
    // A 20 x 15 board in the smallest window.
    constexpr int kSide = 14;
    const Theme& theme =
        assets().themes.all().at(GENERATE(range(std::size_t{0}, assets().themes.all().size())));
    for (Kind a = 1; a <= kMostKinds; ++a) {
        for (Kind b = 1; b < a; ++b) {
            const std::vector<double> first = grey_tile(theme, a, kSide);
            const std::vector<double> second = grey_tile(theme, b, kSide);
            int clearly_different = 0;
            for (std::size_t i = 0; i < first.size(); ++i)
                clearly_different += std::abs(first[i] - second[i]) > 25 ? 1 : 0;
            CAPTURE(theme.id, int{a}, int{b});
            CHECK(clearly_different > kSide * kSide / 5);
        }
    }
}

}  // namespace fruitdrop::test

#include "support/catch.hpp"
#include "support/driver.hpp"

namespace fruitdrop::test {

TEST_CASE("A change of scale alone redraws the window at its new pixels") {
    // Wayland reports it as a change of size, to the size that the window already has.
    constexpr ui::Extent kUnits = ui::kSmallestWindow;
    Driver driver(game_of(kSpecBoard), kUnits, 2);
    SDL_Renderer* renderer = driver.display().renderer();
    const ui::Texture coarse(ui::checked(
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, kUnits.w, kUnits.h)));
    ui::check(SDL_SetRenderTarget(renderer, coarse.get()));
    driver.settle();
    REQUIRE(driver.display().pixels().w == kUnits.w);

    ui::check(SDL_SetRenderTarget(renderer, nullptr));
    driver.window_event(SDL_WINDOWEVENT_SIZE_CHANGED);
    CHECK(driver.settle() > 0);
    Driver dense(game_of(kSpecBoard), kUnits, 2);
    dense.settle();
    CHECK((driver.frame() == dense.frame()));
    driver.click(cell("b2"));
    CHECK(driver.game().outcome().score == 16);
}

TEST_CASE("No text makes a texture larger than a GPU allows") {
    constexpr int kLimit = 4096;
    Driver driver(game_of(kSpecBoard));
    ui::Painter& painter = driver.app().painter();
    const std::string piece = GENERATE("W", "ü ", "W\n");
    std::string text;
    while (text.size() < 100'000) text += piece;

    CHECK(painter.measure_text(text, 16).w <= kLimit);
    CHECK(painter.text(text, {0, 0, 300, 20}, {16}).w <= kLimit);
    CHECK(painter.measure_paragraph(text, {50'000, 100}, {6}).w <= kLimit);
    CHECK(painter.measure_paragraph(text, {20, 100}, {6}).h <= kLimit);
}

}  // namespace fruitdrop::test

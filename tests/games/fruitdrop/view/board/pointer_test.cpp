#include "games/fruitdrop/view/board/fruit_board.hpp"
#include "games/fruitdrop/view/board/group_label.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"
#include "ui/window.hpp"

namespace fruitdrop::test {
namespace {

/// Any cell can be pressed, and the move that results says which one was.
FruitGame one_group(Size size) {
    Board board(size);
    for (int i = 0; i < size.width * size.height; ++i) board.set({i % size.width, i / size.width}, 1);
    return {all_rules().front(), all_styles().front(), Position{board}};
}

std::optional<Cell> cell_hit(Driver& driver, ui::Point at) {
    driver.click(at);
    if (driver.game().moves().empty()) return std::nullopt;
    const Cell hit = driver.game().moves().front();
    driver.key(SDLK_z);
    return hit;
}

/// The window units whose centres lie within `pixels`.
ui::Rect units_within(ui::Rect pixels, double scale) {
    const auto first = [&](int pixel) { return static_cast<int>(std::ceil(pixel / scale - 0.5)); };
    return {first(pixels.x), first(pixels.y), first(pixels.right()) - first(pixels.x),
            first(pixels.bottom()) - first(pixels.y)};
}

void check_corners(Driver& driver, double scale) {
    const auto [width, height] = driver.game().board().size();
    for (const Cell corner :
         {Cell{0, 0}, Cell{width - 1, 0}, Cell{0, height - 1}, Cell{width - 1, height - 1}}) {
        const ui::Rect r = units_within(driver.rect_of(corner), scale);
        for (const int x : {r.x, r.right() - 1}) {
            for (const int y : {r.y, r.bottom() - 1}) CHECK(cell_hit(driver, {x, y}) == corner);
        }
        CHECK_FALSE(cell_hit(driver, {corner.x == 0 ? r.x - 1 : r.right(), r.y}));
        CHECK_FALSE(cell_hit(driver, {r.x, corner.y == 0 ? r.bottom() : r.y - 1}));
    }
}

}  // namespace

TEST_CASE("The corner pixels of corner cells hit them, and the margin hits nothing", "[sweep]") {
    const double scale = GENERATE(1.0, 1.5, 2.0);
    const ui::Extent window = GENERATE(ui::Extent{1280, 800}, ui::Extent{480, 360}, ui::Extent{600, 1000});
    const Size size = GENERATE(Size{12, 12}, Size{40, 3}, Size{3, 40});
    CAPTURE(scale, window.w, size.width);
    Driver driver(one_group(size), window, scale);
    check_corners(driver, scale);
}

TEST_CASE("Cells are drawn where they are hit") {
    Driver driver(one_group({5, 4}), {640, 480}, 1.5);
    const Frame frame = driver.frame();
    const auto pixel = [&](int x, int y) { return frame.begin()[y * driver.display().pixels().w + x]; };
    const ui::Rect corner = driver.rect_of({0, 0});
    CHECK(pixel(corner.x + corner.w / 20, corner.y) ==
          to_argb(ui::rgb(assets().themes.all().front().look(1).tile)));
    CHECK(pixel(corner.x - 1, corner.y) == to_argb(ui::kDarkPalette.card));
}

TEST_CASE("Clicks still hit after a resize") {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    Driver driver(one_group({9, 6}),
                  std::make_unique<ui::Window>("", ui::Extent{800, 600}, ui::RendererChoice::Software));
    const ui::Rect before = driver.rect_of({0, 0});
    driver.draw();
    SDL_SetWindowSize(SDL_RenderGetWindow(driver.display().renderer()), 500, 700);
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) driver.send(event);
    REQUIRE(driver.rect_of({0, 0}) != before);
    check_corners(driver, 1);
}

TEST_CASE("The same clicks give the same game, however fast they come") {
    const ui::Time pause = GENERATE(0ms, 40ms, 1000ms);
    FruitGame expected(DealOptions{.seed = 3});
    Driver driver(expected, ui::kSmallestWindow);
    Random random(7);
    for (Cell last{-1, -1}; expected.moves().size() < 25;) {
        const Cell next = random_move(expected.board(), random);
        if (std::exchange(last, next) == next) continue;
        expected.play(next);
        driver.click(next);
        driver.wait(pause);
        if (pause > 0ms) driver.draw();
    }
    CHECK(driver.game() == expected);
}

TEST_CASE("The second press of a double click is dropped") {
    Driver driver(game_of("11\n22\n33\n44"));
    driver.click(cell("a1"));
    driver.wait(250ms);
    driver.click(cell("a1"));
    CHECK(driver.game().moves().size() == 1);

    driver.wait(1ms);
    driver.click(cell("a1"));
    CHECK(driver.game().moves().size() == 2);

    driver.point(cell("b1"));
    driver.click(cell("a1"));
    CHECK(driver.game().moves().size() == 3);
}

TEST_CASE("With two clicks, and always by touch, the first selects and the second removes") {
    const bool touch = GENERATE(false, true);
    Driver driver(game_of(".112\n3342"));
    driver.settings().two_clicks = !touch;
    const auto press = [&](const char* name) { touch ? driver.tap(cell(name)) : driver.click(cell(name)); };

    for (const char* name : {"a1", "d1", "a1", "a2", "a1"}) press(name);
    CHECK(driver.game().moves().empty());
    CHECK(driver.shows("2 · +4"));
    press("b1");
    CHECK(cell_names(driver.game().moves()) == Rows{"b1"});
    driver.settle();
    CHECK_FALSE(driver.shows("2 · +4"));
}

TEST_CASE("Pointing previews the group, in the panel if the board has no room") {
    Driver driver(game_of(kSpecBoard));
    driver.point(cell("b2"));
    CHECK(driver.shows("4 · +16"));
    driver.window_event(SDL_WINDOWEVENT_LEAVE);
    CHECK_FALSE(driver.shows("4 · +16"));

    Driver full(one_group({4, 4}));
    full.point(cell("b2"));
    const std::vector<DrawnText> texts = full.texts();
    const auto label = std::ranges::find(texts, "16 · +256", &DrawnText::text);
    REQUIRE(label != texts.end());
    CHECK(label->taken.right() < full.rect_of(cell("a1")).x);
}

TEST_CASE("The label keeps off its group") {
    const FruitGame game(DealOptions{.kinds = 3, .seed = 8});
    const ui::Viewport viewport(ui::kUsualWindow);
    const GridLayout layout = fruit_grid(game, viewport.area(), viewport);
    REQUIRE_FALSE(legal_cells(game.board()).empty());
    for (const Cell pressed : legal_cells(game.board())) {
        const Group group = find_group(game.board(), pressed);
        const auto place = place_label({120, 40}, group, {}, layout, 8);
        REQUIRE(place);
        CHECK(std::ranges::none_of(group,
                                   [&](Cell member) { return place->overlaps(layout.rect_of(member)); }));
    }
}

}  // namespace fruitdrop::test

#include <set>

#include "engine/game_type_of.hpp"
#include "engine/kept_files.hpp"
#include "games/mahjong/layouts.hpp"
#include "games/mahjong/view/pile_layout.hpp"
#include "support/catch.hpp"
#include "support/other_games.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {
namespace {

constexpr const char* kRow = "puzzle: mahjong\nstart: 0,0,0=1 2,0,0=2 4,0,0=2 6,0,0=1 0,4,0=3 4,4,0=3\n";

mahjong::PileLayout pile_in(Driver& driver) {
    const mahjong::Position position = game_in<mahjong::Rules>(driver).position();
    return {*position.layout, driver.screen().view().grid().card(), driver.app().viewport()};
}

ui::Point centre_of_tile(Driver& driver, mahjong::Tile tile) {
    return pile_in(driver).face_of(tile).centre();
}

std::size_t tiles_left(Driver& driver) {
    return game_in<mahjong::Rules>(driver).position().left.count();
}

}  // namespace

TEST_CASE("Only free tiles respond, and only a match takes them") {
    Driver driver(game_of(kSpecBoard));
    drop_text(driver, kRow);
    for (const mahjong::Tile tile : {1U, 2U, 0U, 4U}) driver.click(centre_of_tile(driver, tile));
    CHECK(tiles_left(driver) == 6);
    CHECK(driver.shows("3"));
    CHECK(driver.shows("2"));
    for (const mahjong::Tile tile : {0U, 1U, 3U}) driver.click(centre_of_tile(driver, tile));
    CHECK(tiles_left(driver) == 4);
}

TEST_CASE("After a mismatch the second tile stays selected") {
    Driver driver(game_of(kSpecBoard));
    drop_text(driver, kRow);
    for (const mahjong::Tile tile : {0U, 4U, 5U}) driver.click(centre_of_tile(driver, tile));
    CHECK(mentions(driver.session().game().text(), "moves: 4-5"));
}

TEST_CASE("A blocked tile is much darker than a free one, on any layer") {
    Driver driver(game_of(kSpecBoard));
    drop_text(driver,
              "puzzle: mahjong\nstart: 0,0,0=1 2,0,0=1 4,0,0=1 0,0,1=1 2,0,1=1 4,0,1=1 0,4,0=1 2,4,0=1 "
              "4,4,0=1 8,4,0=1\n");
    driver.wait(1min);
    const Frame frame = driver.frame();
    const auto green_of = [&](mahjong::Tile tile) {
        const ui::Rect face = pile_in(driver).face_of(tile);
        return ui::rgb(frame.begin()[(face.y + face.h / 12) * ui::kUsualWindow.w + face.centre().x]).g;
    };
    for (const mahjong::Tile free : {3U, 5U, 6U, 8U}) CHECK(green_of(free) > 230);
    for (const mahjong::Tile blocked : {4U, 7U}) CHECK(green_of(blocked) < 185);
}

TEST_CASE("A click goes to the tile whose top or side is seen there") {
    const mahjong::Layout layout({{0, 0, 0}, {2, 0, 0}, {2, 0, 1}, {2, 0, 2}});
    const ui::Viewport viewport(ui::kUsualWindow);
    const mahjong::PileLayout pile(layout, viewport.area(), viewport);
    const ui::Rect low = pile.face_of(0);
    const ui::Rect top = pile.face_of(3);
    const int middle = low.centre().y;
    CHECK(pile.tile_at({low.right() - 2, middle}, layout.all()) == 3);
    CHECK(pile.tile_at({low.right() - 2, middle}, mahjong::TileSet(0b11)) == 0);
    CHECK(pile.tile_at({top.right() + 2, middle}, layout.all()) == 3);
    CHECK(pile.tile_at({top.right() + pile.depth() + 2, middle}, layout.all()) == 2);
    CHECK(pile.tile_at({top.x - 2, middle}, layout.all()) == 0);
    CHECK(pile.tile_at({top.x - 2, middle}, layout.all(), 3) == 3);
}

TEST_CASE("Pointing, selecting, deselecting and a mismatch each move differently") {
    std::set<Frame> halfway;
    for (const std::vector<mahjong::Tile>& clicks : {std::vector<mahjong::Tile>{}, {0}, {0, 0}, {4, 0}}) {
        Driver driver(game_of(kSpecBoard));
        drop_text(driver, kRow);
        driver.wait(1min);
        driver.point(centre_of_tile(driver, 0));
        for (const mahjong::Tile tile : clicks) driver.click(centre_of_tile(driver, tile));
        driver.let_coach_think();
        const Frame start = driver.frame();
        driver.wait(100ms);
        CHECK(driver.frame() != start);
        halfway.insert(driver.frame());
    }
    CHECK(halfway.size() == 4);
}

TEST_CASE("Mahjong's table and cursor look the same on either background") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    drop_text(driver, kRow);
    driver.key(SDLK_UP);
    driver.draw();
    driver.wait(2s);
    const auto table = [&](bool light) {
        driver.settings().light_background = light;
        const Frame frame = driver.frame();
        // The background shows at the table's rounded corners.
        const ui::Rect felt = driver.screen().view().grid().card().inset(6);
        Frame part;
        for (int y = felt.y; y < felt.bottom(); ++y) {
            const int first = y * ui::kSmallestWindow.w + felt.x;
            std::copy_n(frame.begin() + first, felt.w, std::back_inserter(part));
        }
        return part;
    };
    CHECK((table(true) == table(false)));
}

TEST_CASE("Following Mahjong hints wins the Turtle") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    drop_text(driver, deal_game_of<mahjong::Rules>({}, 7).text());
    driver.let_coach_think();
    for (int pair = 0; pair < 72; ++pair) {
        driver.take_help(SDLK_h);
        driver.keys({SDLK_SPACE, SDLK_SPACE});
    }
    CHECK(driver.ending().heading == "Cleared!");
}

TEST_CASE("In every layout and window, each layer is offset, and a neighbour never covers a tile's middle") {
    const ui::Extent window =
        GENERATE(as<ui::Extent>(), ui::Extent{286, 344}, ui::kUsualWindow, ui::Extent{700, 1400});
    const ui::Viewport viewport(window);
    for (const std::string& name : mahjong::layout_names()) {
        CAPTURE(name, window.w);
        const mahjong::Layout layout = mahjong::layout_named(name);
        const mahjong::PileLayout pile(layout, viewport.area(), viewport);
        const ui::Point step{pile.depth(), pile.depth()};
        CHECK(step.x >= 2);
        int hidden = 0;
        int not_offset = 0;
        for (mahjong::Tile one = 0; one < layout.size(); ++one) {
            const mahjong::Place place = layout.places()[one];
            const ui::Rect body = pile.face_of(one).joined(pile.face_of(one).moved(step));
            REQUIRE(viewport.area().contains(body));
            for (mahjong::Tile other = 0; other < layout.size(); ++other) {
                const mahjong::Place below = layout.places()[other];
                const ui::Rect face = pile.face_of(other);
                const bool is_neighbour = place.z > below.z && !mahjong::overlap(place, below);
                hidden += static_cast<int>(is_neighbour && body.contains(face.centre()));
                not_offset += static_cast<int>(below == mahjong::Place{place.x, place.y, place.z - 1} &&
                                               face != pile.face_of(one).moved(step));
            }
        }
        CHECK(hidden == 0);
        CHECK(not_offset == 0);
    }
}

TEST_CASE("The tallest stack fits the table, and leaves its neighbour's middle in view") {
    std::vector<mahjong::Place> places{{0, 0, 0}, {4, 0, 0}};
    for (int z = 0; z < mahjong::kMostLayers; ++z) places.push_back({2, 0, z});
    const mahjong::Layout layout(places);
    const ui::Viewport viewport(ui::kSmallestWindow);
    const mahjong::PileLayout pile(layout, viewport.area(), viewport);
    CHECK(viewport.area().contains(pile.face_of(layout.size() - 1)));
    CHECK(pile.tile_at(pile.face_of(0).centre(), layout.all()) == 0);
}

TEST_CASE("The arrows reach every free tile") {
    const mahjong::Position position = mahjong::Rules::deal({"turtle", "full"}, 0);
    const mahjong::PileLayout pile(*position.layout, {0, 0, 800, 600}, ui::Viewport(ui::kUsualWindow));
    const std::vector<mahjong::Tile> free = position.layout->free_tiles(position.left);
    std::set<mahjong::Tile> reached;
    for (mahjong::Tile tile = free.front(); reached.insert(tile).second;)
        tile = pile.tile_toward(tile, {-1, 0}, free);
    CHECK(reached.size() == free.size());
}

TEST_CASE("Rewind goes back to just before the pair that lost the game, and counts as help") {
    // Two 1s lie one on the other, so taking the other two together loses. The 3s and 4s are harmless.
    const std::string start =
        "puzzle: mahjong\nstart: 0,0,0=1 0,0,1=1 4,0,0=1 8,0,0=1 0,4,0=3 4,4,0=3 0,8,0=4 4,8,0=4 0,12,0=5 "
        "4,12,0=5\n";
    Driver driver(game_of(kSpecBoard));
    drop_text(driver, start);
    REQUIRE(driver.screen().play("4-5"));
    driver.let_coach_think();
    CHECK_FALSE(driver.session().info().assisted);
    driver.take_help(SDLK_w);
    CHECK(tiles_left(driver) == 8);
    CHECK(driver.last_message() == "No earlier position is known to be better");

    const bool plays_until_stuck = GENERATE(false, true);
    for (const char* pair : {"2-3", "6-7"}) REQUIRE(driver.screen().play(pair));
    if (plays_until_stuck) REQUIRE(driver.screen().play("8-9"));
    driver.let_coach_think();
    driver.key(SDLK_w);
    driver.let_coach_think();
    CHECK(tiles_left(driver) == 8);
    CHECK(driver.shows("Can be won"));
    CHECK(driver.last_message() == (plays_until_stuck ? "3 pairs are back" : "2 pairs are back"));
    CHECK(driver.session().info().assisted);
}

TEST_CASE("The Mahjong clock stops in a menu and minimised, and runs while a stuck board is on show") {
    Driver driver(game_of(kSpecBoard));
    driver.settings().shows_clock = true;
    drop_text(driver, "puzzle: mahjong\nstart: 0,0,0=1 2,0,0=2 4,0,0=1 6,0,0=2 0,4,0=3 4,4,0=3\n");
    driver.draw();
    driver.wait(3s);
    driver.key(SDLK_p);
    driver.wait(60s);
    driver.key(SDLK_ESCAPE);
    driver.window_event(SDL_WINDOWEVENT_MINIMIZED);
    driver.wait(60s);
    driver.window_event(SDL_WINDOWEVENT_RESTORED);
    for (const mahjong::Tile tile : {4U, 5U}) driver.click(centre_of_tile(driver, tile));
    driver.watch(60s);
    CHECK(driver.shows(
        "No pair is free. Take moves back, or shuffle the tiles into an order that can be won."));
    driver.click_text("Shuffle");
    CHECK(driver.shows("1:03"));
}

TEST_CASE("With the clock off, Mahjong counts tiles, and shows the time at the end") {
    Driver driver(game_of(kSpecBoard));
    drop_text(driver, kRow);
    driver.draw();
    driver.watch(7s);
    CHECK(driver.shows("TILES LEFT"));
    CHECK_FALSE(driver.shows("0:07"));
    for (const char* pair : {"0-3", "1-2", "4-5"}) REQUIRE(driver.screen().play(pair));
    CHECK(driver.shows("0:07"));
    CHECK_FALSE(driver.shows("TILES LEFT"));
}

TEST_CASE("A dropped layout opens from any game, and a bad one changes nothing") {
    const TempFolder folder;
    Driver driver(game_of(kSpecBoard));
    drop_file(driver, folder.write("odd.layout", "kmahjongg-layout-v1.1\nw2\nh2\nd1\n12\n43\n"));
    CHECK(mentions(driver.last_message(), "odd count: 1"));
    CHECK(driver.title() == "Fruit Drop — 0");

    drop_file(driver, folder.write("Two tiles.LAYOUT", "kmahjongg-layout-v1.1\nw4\nh2\nd1\n1212\n4343\n"));
    CHECK(driver.title() == "Fruit Drop — Mahjong");
    driver.key(SDLK_n);
    CHECK(tiles_left(driver) == 2);
    CHECK(game_in<mahjong::Rules>(driver).origin().variant == Variant{"Two_tiles.layout", "classic"});
}

TEST_CASE(
    "A layout that was opened stays in the list, once, and another of the same name does not replace it") {
    const TempFolder data;
    const TempFolder downloads;
    {
        Driver driver(data.path());
        for (const char* rows : {"1212....\n4343....", "1212....\n4343....", "12121212\n43434343"})
            drop_file(driver, downloads.write("my_row.layout",
                                              "kmahjongg-layout-v1.1\nw8\nh2\nd1\n" + std::string(rows)));
    }
    std::filesystem::remove(downloads / "my_row.layout");
    CHECK(files_in(data / "mahjong").size() == 2);

    Driver later(data.path());
    turn_to(later, "mahjong");
    later.key(SDLK_c);
    later.click_text("Apple");
    CHECK(later.session().game().origin().variant == Variant{"apple", "classic"});
    later.wait(1s);
    later.key(SDLK_c);
    later.click_text("My row");
    CHECK(tiles_left(later) == 2);
}

TEST_CASE("A new player gets the traditional tiles, and so does a seed on the command line") {
    Driver driver(game_of(kSpecBoard));
    turn_to(driver, "mahjong");
    CHECK(driver.session().game().origin().variant == Variant{"turtle", "classic"});
    const Arguments arguments{.flags = {{"--seed", "1"}}};
    CHECK(driver.session().type().game_for(arguments)->origin().variant == Variant{"turtle", "classic"});
}

}  // namespace fruitdrop::test

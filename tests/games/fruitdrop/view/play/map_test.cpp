#include "engine/tally.hpp"
#include "shell/pages/journey_map.hpp"
#include "shell/screen/unlocks.hpp"
#include "support/catch.hpp"
#include "support/levels.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {
namespace {

void finish_chapter(Driver& driver, std::size_t chapter) {
    for (const Level& level : levels_of(fruit_chapters()[chapter])) solve_level(driver, level);
    driver.draw();
}

/// Opens the map, and waits for its painting.
void open_map(Driver& driver) {
    driver.key(SDLK_u);
    driver.frame();
    driver.draw();
}

Tally tally_with(const std::map<int, store::LevelStars>& solved, const Chapter& chapter) {
    return tally_of(cli::all_games().front().type, {fruit_chapters(), solved}, {&chapter, 1});
}

}  // namespace

TEST_CASE("A road spreads any number of levels from its first stop to its last") {
    const Road road(
        "stretch: dirt 0,0 100,0*\n  100,100*\nstretch: ladder 100,400* 100,500\nhedgehogs: 3 0,0 40,20");
    CHECK(road.length() == 600);
    CHECK(road.at(road.stop(1, 3)) == ui::Point{100, 100});
    CHECK(road.at(road.stop(1, 2)) == ui::Point{100, 400});
    CHECK(road.at(road.stop(3, 5)) == ui::Point{100, 250});
    CHECK(road.seats() == std::vector<ui::Point>{{0, 0}, {20, 10}, {40, 20}});
    CHECK_THROWS_WITH(Road("stretch: dirt 0,0*\n 5*"), "line 2: '5*' is not a point");
}

TEST_CASE("Every chapter's road has room for its levels and hedgehogs, and arrows lead both ways along it") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    for (std::size_t index = 0; index < fruit_chapters().size(); ++index) {
        const Chapter& chapter = fruit_chapters()[index];
        const JourneyMap map(driver.context(), index, {fruit_chapters(), {}});
        CAPTURE(chapter.name);
        CHECK(mentions(assets().on_demand("places/" + chapter.place + ".svg"), R"(<g id="road"/>)"));
        CHECK(std::ssize(map.road().seats()) == tally_with({}, chapter).most_hedgehogs);
        for (std::size_t level = 0; level < chapter.level_ids.size(); ++level) {
            CAPTURE(level);
            std::set<int> steps{0};
            for (const ui::Point arrow : {ui::Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
                steps.insert(map.step_toward(level, arrow));
            CHECK(steps == std::set{-1, 0, 1});
            for (std::size_t other = 0; other < level; ++other) {
                const ui::Point apart =
                    map.road().at(map.position_of(level)) - map.road().at(map.position_of(other));
                CHECK(std::hypot(apart.x, apart.y) > 85);
            }
        }
    }
}

TEST_CASE("The chosen stop is always in sight, whatever the window's shape") {
    const ui::Extent window = GENERATE(values<ui::Extent>({{480, 360}, {480, 900}, {1100, 380}}));
    Driver driver(game_of(kSpecBoard), window);
    driver.settings().reduced_motion = true;
    driver.key(SDLK_u);
    constexpr std::size_t kPlaces = 9;
    for (LevelPlace place; place.chapter < kPlaces; place = *level_after(fruit_chapters(), place)) {
        CAPTURE(window.w, place.chapter, place.level);
        REQUIRE(stop_of(driver, level_of(place.chapter, place.level)));
        const JourneyMap map(driver.context(), place.chapter, {fruit_chapters(), {}});
        for (const auto& [key, arrow] : std::map<SDL_Keycode, ui::Point>{
                 {SDLK_RIGHT, {1, 0}}, {SDLK_LEFT, {-1, 0}}, {SDLK_DOWN, {0, 1}}, {SDLK_UP, {0, -1}}}) {
            if (map.step_toward(place.level, arrow) <= 0) continue;
            driver.key(key);
            break;
        }
    }
    CHECK(driver.shows("The Pantry II"));
}

TEST_CASE("Dragging the map moves it, and presses nothing") {
    Driver driver(game_of(kSpecBoard), {480, 900});
    driver.key(SDLK_u);
    const ui::Point from = stop_of(driver, level_of(0, 0))->centre();
    driver.send(
        {.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = from.x, .y = from.y}});
    driver.point(from - ui::Point{60, 0});
    driver.send(
        {.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT, .x = from.x - 60, .y = from.y}});
    CHECK(driver.session().level() == nullptr);
    CHECK(stop_of(driver, level_of(0, 0))->centre() == from - ui::Point{60, 0});
}

TEST_CASE("The map's card shows the level under the pointer, and then the chosen one again") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    driver.key(SDLK_u);
    driver.point(stop_of(driver, level_of(0, 4))->centre());
    CHECK(driver.shows("5 · " + level_of(0, 4).name));
    driver.point(ui::Point{1, 1});
    CHECK(driver.shows("1 · " + level_of(0, 0).name));
}

TEST_CASE("The map shows how near the next unlock is") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    solve_level(driver, level_of(0, 0));
    driver.key(SDLK_u);
    const Unlock unlock = next_unlock(driver.context()).value();
    CHECK(driver.shows(unlock.name));
    CHECK(driver.shows(fmt::format("3/{}", unlock.stars_needed)));
}

TEST_CASE("Hedgehogs count once a level's stars reach their rescue, with help or without") {
    const Chapter& orchard = fruit_chapters()[0];
    CHECK(tally_with({{level_of(0, 0).id, {.unassisted = 3}}}, orchard).hedgehogs == 0);
    CHECK(tally_with({{level_of(0, 3).id, {.assisted = 1}}}, orchard).hedgehogs == 1);
    CHECK(tally_with({}, orchard).most_hedgehogs == 26);
}

TEST_CASE("The walker walks to a new level once, and the map then falls idle") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    solve_level(driver, level_of(0, 0));
    const auto first_frame = [&] {
        open_map(driver);
        driver.context().has_focus = false;
        driver.wait(230ms);
        return driver.frame();
    };
    const Frame walking = first_frame();
    driver.context().has_focus = true;
    driver.settle();
    const Frame arrived = driver.frame();
    CHECK((walking != arrived));
    driver.key(SDLK_ESCAPE);
    driver.frame();
    CHECK((first_frame() == arrived));
}

TEST_CASE("A finished place has a scene that ends by itself, and is never shown again") {
    const TempFolder data;
    {
        Driver driver(data.path());
        finish_chapter(driver, 0);
        open_map(driver);
        driver.wait(2s);
        CHECK(driver.shows("The Orchard: all done!"));
        CHECK(driver.shows("48/48"));
        CHECK(driver.shows("26/26"));
        driver.settle();
        CHECK(driver.shows("2 · The Waterfall"));
    }
    Driver driver(data.path());
    driver.key(SDLK_u);
    CHECK(driver.shows("2 · The Waterfall"));
}

TEST_CASE("A place that was finished under an earlier release has no scene, even when it is played again") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    finish_chapter(driver, 0);
    driver.settings().of_games.clear();
    if (GENERATE(false, true)) {
        driver.key(SDLK_r);
        solve_level(driver, level_of(0, 15));
    }
    driver.key(SDLK_u);
    CHECK(driver.shows("2 · The Waterfall"));
}

TEST_CASE("The last place ends the Journey, with a still picture if motion is reduced") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    driver.settings().reduced_motion = true;
    finish_chapter(driver, 7);
    driver.settle();
    open_map(driver);
    const Frame first = driver.frame();
    driver.wait(1min);
    CHECK((driver.frame() == first));
    CHECK(driver.shows("You have reached the Journey's end!"));
    CHECK(driver.shows("48/384"));
    driver.click(ui::Point{5, 5});
    CHECK(driver.shows("The Pantry I"));
}

}  // namespace fruitdrop::test

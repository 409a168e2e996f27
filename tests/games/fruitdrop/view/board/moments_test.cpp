#include <set>

#include "base/asset_files.hpp"
#include "games/fruitdrop/view/board/fruit_board.hpp"
#include "games/fruitdrop/view/board/move_sounds.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/pieces.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {
namespace {

constexpr ui::Extent kMomentsWindow{640, 480};

/// The bottom row is a group of `size`, and the game goes on after it.
FruitGame with_group_of(std::size_t size) {
    return read_game("22" + std::string(size - 2, '.') + "\n" + std::string(size, '1'));
}

BoardMotion motion_of_first_move(const FruitGame& game) {
    return BoardMotion::of_move(game.report(0), game.board().size(), 0ms, kMoveLength);
}

std::set<std::string> sounds_of_playing(FruitGame game, const char* name) {
    game.play(cell(name));
    std::set<std::string> names;
    for (const auto& [time, sound] : sounds_of_move(game.report(0), motion_of_first_move(game)))
        names.insert(sound);
    return names;
}

std::vector<ui::Time> times_of(Driver& driver, const std::string& wanted) {
    std::vector<ui::Time> times;
    for (const auto& [time, sound] : driver.context().sounds_to_come) {
        if (sound == wanted) times.push_back(time);
    }
    return times;
}

int changed_pixels(const Frame& before, const Frame& after, ui::Rect area) {
    int count = 0;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int index = y * kMomentsWindow.w + area.x; index < y * kMomentsWindow.w + area.right(); ++index)
            count += before.begin()[index] != after.begin()[index] ? 1 : 0;
    }
    return count;
}

}  // namespace

TEST_CASE("A pop steps up at 8, 15 and 25 fruit, with a word and a deeper sound") {
    const auto [size, word, sound] =
        GENERATE(table<std::size_t, std::string, std::string>({{7, "", ""},
                                                               {8, "Juicy!", "big1"},
                                                               {14, "Juicy!", "big1"},
                                                               {15, "Luscious!", "big2"},
                                                               {24, "Luscious!", "big2"},
                                                               {25, "Bumper crop!", "big3"}}));
    CAPTURE(size);
    Driver driver(with_group_of(size), kMomentsWindow);
    driver.click(cell("a1"));
    driver.wait(400ms);
    CHECK(driver.shows("+" + std::to_string(size * size)));
    for (const char* any : {"Juicy!", "Luscious!", "Bumper crop!"}) CHECK(driver.shows(any) == (any == word));
    const std::set<std::string> sounds = sounds_of_playing(with_group_of(size), "a1");
    for (const char* any : {"big1", "big2", "big3"}) CHECK(sounds.contains(any) == (any == sound));
}

TEST_CASE("Each piece that a move strikes has its sound") {
    const FruitGame game = read_game("ice: e1\n......\n%11*2!");
    CHECK(sounds_of_playing(game, "b1") == std::set<std::string>{"pop2", "rainbow", "smash", "thaw"});
    CHECK(sounds_of_playing(game, "f1") == std::set<std::string>{"burst", "thaw"});
}

TEST_CASE("A pop ripples out from the click, and nothing falls until it has passed") {
    FruitGame game = with_group_of(9);
    game.play(cell("g1"));
    const BoardMotion motion = motion_of_first_move(game);
    CHECK(motion.standing(0ms).size() == 8);
    CHECK(motion.struck_at(cell("f1")) == motion.struck_at(cell("h1")));
    CHECK(motion.standing(motion.struck_at(cell("f1"))).size() == 6);
    CHECK(motion.standing(motion.struck_at(cell("a1"))).empty());
    CHECK(motion.offset(cell("i1"), motion.struck_at(cell("a1"))).y == 1);
    // However wide the group is, the ripple takes no longer than a move.
    CHECK(Ripple({{0, 0}, {63, 63}}).length() == Approx(1));
}

TEST_CASE("A large pop shakes the board, and a small one does not") {
    const std::size_t size = GENERATE(7U, 8U);
    FruitGame game = with_group_of(size);
    game.play(cell("a1"));
    Effects effects(assets());
    effects.applaud(std::get<Struck>(game.report(0).front()),
                    {&assets().themes.all().front(), 0ms, kMoveLength});
    const ui::Viewport viewport(ui::kUsualWindow);
    CHECK((effects.shake(viewport, 20ms) != ui::Point{}) == (size == 8));
    CHECK(effects.shake(viewport, 1s) == ui::Point{});
}

TEST_CASE("What counts toward a goal flies to it, and lands with a sound") {
    Driver driver(read_game("ice: d2\ngoal: harvest 1\ngoal: smash\ngoal: rescue\n"
                            "&%%2.&\n111144"),
                  kMomentsWindow);
    const BoardView& view = driver.screen().view();
    const auto in_flight = [&] {
        std::vector<int> counts;
        for (std::size_t goal = 0; goal < 3; ++goal) counts.push_back(view.in_flight_to(goal));
        return counts;
    };
    SECTION("each to its own counter") {
        driver.click(cell("a1"));
        CHECK(in_flight() == std::vector{4, 2, 1});
        CHECK(view.last_landing(0) < 0ms);
        CHECK(times_of(driver, "goal").size() == 2);
        REQUIRE(times_of(driver, "collect").size() >= 4);
        const ui::Time first = times_of(driver, "collect").front();
        driver.wait(first - driver.now());
        driver.draw();
        CHECK(in_flight() == std::vector{3, 2, 1});
        CHECK(view.last_landing(0) == first);
        driver.settle();
        CHECK(in_flight() == std::vector{0, 0, 0});
    }
    SECTION("and flies on through the next move") {
        driver.click(cell("a1"));
        const std::vector<ui::Time> landings = times_of(driver, "collect");
        REQUIRE(driver.play(cell("f1")));
        CHECK(in_flight() == std::vector{4, 2, 2});
        CHECK(times_of(driver, "collect") == landings);
    }
    SECTION("but not after an undo") {
        driver.click(cell("a1"));
        driver.key(SDLK_z);
        CHECK(in_flight() == std::vector{0, 0, 0});
        CHECK(times_of(driver, "collect").empty());
        driver.key(SDLK_y);
        CHECK(in_flight() == std::vector{4, 2, 1});
    }
    SECTION("and not with reduced motion") {
        driver.settings().reduced_motion = true;
        driver.click(cell("a1"));
        CHECK(in_flight() == std::vector{0, 0, 0});
        CHECK(driver.settle() == 1);
    }
}

TEST_CASE("Thawed ice flies to its goal, and the fruit that it covered does not") {
    Driver driver(read_game("ice: c1\ngoal: thaw\ngoal: harvest 2\ngoal: clear\n....\n1122"), kMomentsWindow);
    driver.click(cell("a1"));
    CHECK(driver.screen().view().in_flight_to(0) == 1);
    CHECK(driver.screen().view().in_flight_to(1) == 0);
    CHECK(driver.screen().view().in_flight_to(2) == 0);
}

TEST_CASE("Every fruit of a very large group is counted on its way to the goal") {
    Driver driver(read_game("goal: harvest 1\n" + std::string(47, '.') + "\n" + std::string(47, '1')),
                  kMomentsWindow);
    driver.click(cell("a1"));
    CHECK(driver.screen().view().in_flight_to(0) == 47);
}

TEST_CASE(
    "A hedgehog blinks only for a few seconds after an input, and only with the focus and with motion") {
    Driver driver(read_game("&..\n211"), kMomentsWindow);
    // The plain sky would drift with the pointer.
    driver.settings().backdrop.clear();
    const Frame calm = driver.frame();
    driver.settle();
    const ui::Point beside = driver.centre_of(cell("c2"));
    const auto blinks = [&] {
        driver.point(beside);
        const ui::Time input = driver.now();
        int closed = 0;
        for (driver.draw(); driver.app().next_frame() != ui::kNever;) {
            driver.wait(driver.app().next_frame() - driver.now());
            REQUIRE(driver.now() < input + 7s);
            closed +=
                changed_pixels(calm, driver.frame(), driver.screen().view().grid().rect_of(cell("a2"))) > 0
                    ? 1
                    : 0;
        }
        return closed;
    };
    CHECK(blinks() == 2);
    driver.settings().reduced_motion = true;
    CHECK(blinks() == 0);
    driver.settings().reduced_motion = false;
    driver.window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    CHECK(blinks() == 0);
}

TEST_CASE("A move disturbs what falls and what stands beside it, and nothing further off") {
    FruitGame game = read_game("&....\n2&3.&\n15345\n16767");
    game.play(cell("a1"));
    const BoardMotion motion = motion_of_first_move(game);
    CHECK(motion.disturbs(cell("a2")));
    CHECK(motion.disturbs(cell("b3")));
    CHECK_FALSE(motion.disturbs(cell("e3")));
}

TEST_CASE("A hedgehog has four faces, and a theme's own hedgehog is never swapped for another") {
    const TempFolder data;
    const std::filesystem::path mine = data.path() / "themes/mine";
    std::filesystem::create_directories(mine);
    std::filesystem::copy(asset_folder() / "themes/marbles", mine);
    std::filesystem::copy_file(mine / "1.svg", mine / "hedgehog.svg");
    const Assets loaded = load_assets(data.path());
    const auto faces_of = [&](const char* id) {
        std::set<std::string_view> pictures;
        for (const Face face : {Face::Calm, Face::Blinking, Face::Worried, Face::Happy})
            pictures.insert(hedgehog_sprite(loaded, *loaded.themes.find(id), face).svg);
        return pictures;
    };
    CHECK(faces_of("fruit").size() == 4);
    CHECK(faces_of("marbles") == faces_of("fruit"));
    CHECK(faces_of("high-contrast").size() == 4);
    for (const std::string_view picture : faces_of("high-contrast"))
        CHECK_FALSE(faces_of("fruit").contains(picture));
    CHECK(faces_of("mine") == std::set<std::string_view>{loaded.themes.find("mine")->look(1).svg});
}

TEST_CASE("A celebration waits for its delay, and then reaches every quarter of the window") {
    Driver driver(game_of(kSpecBoard), kMomentsWindow);
    driver.frame();
    driver.settle();
    const Frame plain = driver.frame();
    const ui::Rect window = driver.app().viewport().area();
    const ui::Time start = driver.now() + 2s;
    driver.screen().view().celebrate(Celebration::Grand, 2s);
    CHECK(changed_pixels(plain, driver.frame(), window) == 0);
    CHECK(driver.app().next_frame() == start);
    driver.wait(3200ms);
    const Frame showered = driver.frame();
    for (int quarter = 0; quarter < 4; ++quarter)
        CHECK(changed_pixels(plain, showered, window.cell(quarter, {2, 2}, 0)) > 2000);
    driver.wait(3s);
    CHECK(changed_pixels(plain, driver.frame(), window) == 0);
}

TEST_CASE("The group's label hides no piece") {
    Driver driver(read_game("ice: d2\n23232\n3&%!3\n%1145\n23452"), kMomentsWindow);
    driver.point(cell("b2"));
    const std::vector<DrawnText> texts = driver.texts();
    const auto label = std::ranges::find(texts, "2 · +4", &DrawnText::text);
    REQUIRE(label != texts.end());
    CHECK(driver.screen().view().grid().card().contains(label->box));
    for (const char* name : {"a2", "b2", "c2", "d2", "b3", "c3", "d3"})
        CHECK_FALSE(label->box.overlaps(driver.rect_of(cell(name))));
}

}  // namespace fruitdrop::test

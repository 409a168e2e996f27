// Medals and unlocks: what wins them, how they are announced, and where they are shown.
#include "games/fruitdrop/explain/reason_words.hpp"
#include "games/fruitdrop/journey/levels.hpp"
#include "shell/screen/reward_news.hpp"
#include "shell/screen/unlocks.hpp"
#include "support/catch.hpp"
#include "support/other_games.hpp"
#include "support/temp_folder.hpp"
#include "ui/raster.hpp"

namespace fruitdrop::test {
namespace {

std::vector<Medal> medals_in(Driver& driver) {
    let_store_finish(driver.profile());
    return medals_of(driver.context(), driver.profile().store().read(read_deeds));
}

Rows won_medals(Driver& driver) {
    Rows ids;
    for (const Medal& medal : medals_in(driver)) {
        if (medal.is_won()) ids.push_back(medal.id);
    }
    return ids;
}

/// Gives three stars to each of the Journey's first `count` levels, or hollow ones if `assisted`.
void solve_first_levels(Driver& driver, int count, bool assisted = false) {
    const store::LevelStars stars =
        assisted ? store::LevelStars{.assisted = 3} : store::LevelStars{.unassisted = 3};
    for (LevelPlace place; count-- > 0; place = level_after(fruit_chapters(), place).value())
        driver.profile().store().write("", store::win_stars, level_id_at(fruit_chapters(), place), stars);
    let_store_finish(driver.profile());
}

void play_level_through(Driver& driver, LevelPlace place) {
    driver.screen().change_game(&Session::play_level, level_id_at(fruit_chapters(), place));
    for (const Cell move : driver.session().level()->solution) driver.play(move);
}

/// Lets half a minute pass, and returns those of `titles` that a banner showed, in the order that they came.
Rows banners_among(Driver& driver, const Rows& titles) {
    Rows seen;
    for (int step = 0; step < 6; ++step) {
        for (const DrawnText& drawn : driver.texts()) {
            if (std::ranges::count(titles, drawn.text) > 0) seen.push_back(drawn.text);
        }
        driver.wait(5s);
    }
    return seen;
}

Rows options_of(Driver& driver, const std::string& id) {
    driver.draw();
    return std::get<ui::Choice>(std::ranges::find(driver.controls(), id, &ui::Control::id)->widget).options;
}

}  // namespace

TEST_CASE("Every medal and unlock has an id and a picture of its own") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    Rows ids;
    for (const Medal& medal : medals_in(driver)) ids.push_back(medal.id);
    for (const Unlock& unlock : unlocks_of(driver.context())) {
        ids.push_back(unlock.id);
        CHECK((unlock.type == Unlock::Type::Theme ? assets().themes.find(unlock.id) != nullptr
                                                  : assets().places.contains(unlock.id)));
    }
    std::set<Frame> pictures;
    for (const std::string& id : ids) {
        const ui::Surface picture =
            ui::rasterise_svg(assets().on_demand("pictures/rewards/" + id + ".svg"), 16);
        pictures.emplace(ui::pixels_of(picture).begin(), ui::pixels_of(picture).end());
    }
    CHECK(pictures.size() == ids.size());
    CHECK(won_medals(driver).empty());
}

TEST_CASE("A medal of free play needs an unassisted game on a dealt board of some size") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    const store::Result great{
        .score = 900,
        .largest_group = 30,
        .cleared = true,
        .info = {.daily = "2026-03-01", .par = 900, .star_marks = {{400, 500, 600}}, .to_beat = 899}};
    std::array<store::Result, 3> spoilt{great, great, great};
    spoilt[0].info.assisted = true;
    spoilt[1].info.own = true;
    spoilt[2].table = game_of(kSpecBoard).table();
    for (const store::Result& result : spoilt) store_result(driver, result);
    CHECK(won_medals(driver).empty());

    store_result(driver, great);
    CHECK(won_medals(driver) == Rows{"big-bunch", "bumper-crop", "clean-plate", "top-banana", "on-par",
                                     "friendly-rival", "clear-day"});
}

TEST_CASE("A week's streak stays a medal after it is broken, and may span two months") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    for (int day = 0; day < kDaysInWeek; ++day) {
        CHECK(won_medals(driver) == (day == 0 ? Rows{} : Rows{"early-bird"}));
        const std::string date = date_text(days_after(2026y / 2 / 25, day));
        store_result(driver, {.info = {.daily = date, .played_on = date, .assisted = true}});
    }
    CHECK(won_medals(driver) == Rows{"early-bird", "apple-a-day"});
}

TEST_CASE("In the other games, help allows a medal for finishing but not one for skill") {
    const auto [game, variant, score, helped, unaided] =
        GENERATE(table<std::string, Variant, int, Rows, Rows>({
            {"marathon", {}, 1949, {}, {"finish-line"}},
            {"marathon", {"plain"}, 6300, {}, {"second-wind", "long-runner", "finish-line"}},
            {"mahjong", {}, -300, {"perfect-match"}, {"perfect-match"}},
            {"slide", {"4x4"}, -90, {"in-the-frame"}, {"in-the-frame"}},
            {"slide", {"5x5"}, -90, {"in-the-frame"}, {"in-the-frame", "old-master"}},
            {"lights", {"5x5", "hard"}, -11, {}, {}},
            {"lights", {"5x5", "hard"}, -10, {}, {"bright-spark"}},
            {"sudoku", {"easy"}, -300, {"cloud-nine"}, {"cloud-nine"}},
            {"sudoku", {"expert"}, -300, {"cloud-nine"}, {"cloud-nine", "sharp-pencil"}},
            {"conveyor", {}, 99'999, {}, {"good-catch"}},
        }));
    CAPTURE(game, score);
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    const store::Table table{
        .rules = variant_text(canonical_variant(variant, driver.context().game_named(game).type.options)),
        .game = game};
    for (const bool assisted : {true, false}) {
        store_result(
            driver,
            {.table = table, .score = score, .cleared = true, .info = {.par = 10, .assisted = assisted}});
        CHECK(won_medals(driver) == (assisted ? helped : unaided));
    }
}

TEST_CASE("Hollow stars solve a chapter, but only full ones open an unlock") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    solve_first_levels(driver, 16, /*assisted=*/true);
    CHECK(won_medals(driver) == Rows{"first-pick", "orchard"});
    solve_first_levels(driver, 5);
    const Unlock next = next_unlock(driver.context()).value();
    CHECK(std::tuple(next.name, next.stars_held, next.stars_needed) == std::tuple("Vegetables", 15, 18));
    solve_first_levels(driver, 6);
    CHECK(next_unlock(driver.context()).value().id == "reef");
    solve_first_levels(driver, 80);
    CHECK(!next_unlock(driver.context()));
}

TEST_CASE("The first level wins a medal, which is announced once and kept") {
    const TempFolder data;
    for (const bool is_new : {true, false}) {
        Driver driver(data.path());
        driver.settings().reduced_motion = true;
        play_level_through(driver, {});
        CHECK(banners_among(driver, {"First Fruit"}).size() == (is_new ? 1 : 0));
        CHECK(driver.settings().rewards == std::set<std::string>{"first-pick"});
    }
}

TEST_CASE("Banners wait for the celebration, come in turn, and leave the window idle") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    solve_first_levels(driver, 5);
    play_level_through(driver, {0, 5});
    CHECK(!driver.shows("New medal"));
    driver.wait(5s);
    CHECK(driver.shows("First Fruit"));
    CHECK(banners_among(driver, {"Rising Star", "Vegetables"}) == Rows{"Rising Star", "Vegetables"});
    CHECK_NOTHROW(driver.settle());
}

TEST_CASE("A banner that a page has covered is shown again, but only once") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    driver.settings().reduced_motion = true;
    play_level_through(driver, {});
    REQUIRE(driver.shows("New medal"));
    driver.key(SDLK_o);
    driver.wait(1min);
    driver.key(SDLK_ESCAPE);
    CHECK(driver.shows("First Fruit"));
    driver.keys({SDLK_o, SDLK_ESCAPE});
    CHECK_FALSE(driver.shows("First Fruit"));
}

TEST_CASE("A returning player gets one summary, after the first frame") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    solve_first_levels(driver, 16);
    driver.draw();
    driver.draw();
    CHECK(driver.settings().rewards.empty());
    driver.app().start_advisors();
    CHECK(banners_among(driver, {"New medal", "New theme", "4 medals · 2 unlocks"}) ==
          Rows{"4 medals · 2 unlocks"});
}

TEST_CASE("Each medal that an earlier release noted by its number stays won") {
    const Rows released{
        "Pop a group of 20 in free play", "Clear a board in free play",       "Beat a friend's challenge",
        "daily board or puzzle 7 days",   "Win three stars in free play",     "Win every star of a chapter",
        "Pop a group of 30 in free play", "Score 6300 in a Marathon",         "Clear a daily board",
        "daily board or puzzle 30 days",  "Solve every level of the Journey", "Match the solver's par"};
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    for (int number = 1; const std::string& task : released) {
        driver.settings() = from_stored({{fmt::format("fruitdrop.feat{}", number++), "told"}});
        std::vector<Medal> won = medals_in(driver);
        std::erase_if(won, [](const Medal& medal) { return !medal.is_won(); });
        REQUIRE(won.size() == 1);
        CHECK(mentions(won[0].task, task));
    }
}

TEST_CASE("Progress tells of the medal that has the focus, and has a line for each game") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    solve_first_levels(driver, 3);
    store_result(driver, {.table = {.rules = "boons", .game = "marathon"}, .score = 400});
    driver.key(SDLK_i);
    CHECK(driver.shows("Rising Star"));
    CHECK(driver.shows("9/10"));
    driver.keys({SDLK_TAB, SDLK_TAB, SDLK_TAB});
    CHECK(driver.shows("First Fruit"));
    CHECK(driver.shows("Won!"));

    driver.click_text("Records");
    for (const char* text : {"9 stars", "Marathon", "Best: 400 · Runs", "Mahjong", "Sliding picture",
                             "Lights Out", "Sudoku", "Conveyor"}) {
        CAPTURE(text);
        CHECK(driver.shows(text));
    }
}

TEST_CASE("Records gives an assisted best, and says so, only until there is one without help") {
    Driver driver(game_of(kSpecBoard));
    const auto best_in_records = [&] {
        driver.key(SDLK_i);
        driver.click_text("Records");
        const std::vector<DrawnText> texts = driver.texts();
        const auto line = std::ranges::find_if(texts, [](const DrawnText& drawn) {
            return drawn.text.starts_with("Best: ") && mentions(drawn.text, " · ");
        });
        REQUIRE(line != texts.end());
        driver.key(SDLK_ESCAPE);
        return line->text;
    };
    for (const int score : {405, 300}) store_result(driver, {.score = score, .info = {.assisted = true}});
    const std::string assisted = best_in_records();
    CHECK(assisted.starts_with("Best: 405"));
    CHECK(assisted.ends_with("Assisted"));

    store_result(driver, {.score = 200});
    const std::string unaided = best_in_records();
    CHECK(unaided.starts_with("Best: 200"));
    CHECK_FALSE(mentions(unaided, "Assisted"));
}

TEST_CASE("Progress says where the stars are of a player who has solved only extra levels") {
    Driver driver(game_of(kSpecBoard));
    driver.profile().store().write("", store::win_stars, fruit_chapters().back().level_ids.front(),
                                   store::LevelStars{.unassisted = 3});
    let_store_finish(driver.profile());
    driver.key(SDLK_i);
    driver.click_text("Records");
    CHECK(driver.shows("0 of 128 solved · 1 in the Pantry"));
}

TEST_CASE("Settings offers an unlock only once it is open") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    driver.key(SDLK_o);
    CHECK(options_of(driver, "theme") == Rows{"Fruit", "High contrast", "Marbles"});
    CHECK(options_of(driver, "backdrop") == Rows{"Meadow", "Plain sky"});
    driver.click_text("Coral reef");
    CHECK(driver.last_message() == "Win 45 more stars in the Journey to open this.");
    CHECK(driver.settings().backdrop != "reef");

    solve_first_levels(driver, 15);
    CHECK(options_of(driver, "theme") == Rows{"Fruit", "High contrast", "Marbles", "Vegetables"});
    CHECK(options_of(driver, "backdrop") == Rows{"Meadow", "Plain sky", "Coral reef"});
    driver.click_text("Coral reef");
    CHECK(driver.context().usual_place() == "reef");
}

TEST_CASE("The themes that stars open have names for their kinds") {
    CHECK(kind_name(1, kind_names_in("fruit")) == "cherries");
    CHECK(kind_name(1, kind_names_in("vegetables")) == "carrots");
    CHECK(kind_name(9, kind_names_in("sweets")) == "cupcakes");
    CHECK(kind_name(1, kind_names_in("my-own")) == "pieces");
}

TEST_CASE("The Music slider leaves the volume of the sounds alone") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    driver.key(SDLK_o);
    driver.click_text("Sound");
    driver.click_text("Music");
    driver.key(SDLK_RIGHT);
    CHECK(driver.settings().music_percent == Settings().music_percent + 10);
    CHECK(driver.settings().volume_percent == Settings().volume_percent);
}

TEST_CASE("Neither a banner nor a message hides the title or the goals") {
    const ui::Extent window = GENERATE(values({ui::kSmallestWindow, ui::Extent{480, 814}, ui::kUsualWindow}));
    CAPTURE(window.w, window.h);
    Driver driver(game_of(kSpecBoard), window);
    const auto check_clear = [&](const std::string& news) {
        CAPTURE(news);
        const std::vector<DrawnText> texts = driver.texts();
        const auto drawn = std::ranges::find(texts, news, &DrawnText::text);
        REQUIRE(drawn != texts.end());
        const PlayLayout layout = lay_out_play(driver.screen().panel(), driver.app().viewport());
        CHECK_FALSE(drawn->taken.overlaps(layout.header));
        CHECK_FALSE(drawn->taken.overlaps(layout.details));
    };
    driver.screen().change_game(&Session::play_level, level_id_at(fruit_chapters(), {}));
    for (std::string message = "A few words."; message.size() < 300; message += " " + message) {
        driver.context().say(message);
        check_clear(message);
        driver.wait(30s);
        driver.draw();
    }
    play_level_through(driver, {});
    for (int second = 0; second < 10 && driver.screen().banner() == nullptr; ++second) {
        driver.wait(1s);
        driver.draw();
    }
    REQUIRE(driver.screen().banner() != nullptr);
    driver.wait(1s);
    check_clear(driver.screen().banner()->title);
}

TEST_CASE("A long message leaves the title of a page in sight") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    driver.press("settings");
    const ui::Point title = driver.place_of("Settings");
    driver.context().say(replace_all(std::string(60, '.'), ".", "word "));
    CHECK(driver.texts().back().taken.y > title.y + driver.app().viewport().px(ui::kTitleText) / 2);
}

}  // namespace fruitdrop::test

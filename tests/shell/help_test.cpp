// The rules of "Help and records" in docs/player/playing.md, through the whole front end.
#include "base/files.hpp"
#include "games/sudoku/files.hpp"
#include "games/sudoku/sudoku.hpp"
#include "shell/pages/sharing.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/levels.hpp"
#include "support/other_games.hpp"

namespace fruitdrop::test {
namespace {

constexpr const char* kQuestion = "Take help?";

bool shows_part(Driver& driver, std::initializer_list<const char*> parts) {
    return std::ranges::any_of(driver.texts(), [&](const DrawnText& drawn) {
        return std::ranges::any_of(parts, [&](const char* part) { return mentions(drawn.text, part); });
    });
}

void play_to_the_end(Driver& driver) {
    while (!driver.session().is_over()) driver.play(legal_cells(driver.game().board()).front());
}

/// Plays the solution of the first level that wins a star before its last move, as far as that star.
const Level& win_a_star(Driver& driver) {
    for (const Level& level : levels_of(fruit_chapters().front())) {
        driver.screen().change_game(&Session::play_level, level.id);
        for (const Cell move : level.solution) {
            if (driver.session().goals_met() == 1) return level;
            driver.play(move);
        }
    }
    throw std::logic_error("no level has an early star");
}

void open_sudoku(Driver& driver) {
    drop_text(driver, deal_game_of<sudoku::Rules>({"easy"}, 4).text());
}

void fill_sudoku(Driver& driver) {
    const sudoku::Position start = game_in<sudoku::Rules>(driver).start();
    for (sudoku::Index cell = 0; cell < sudoku::kCells; ++cell)
        driver.screen().play(
            sudoku::Rules::write_move({{cell, sudoku::Edit::Type::Write, start.solution[cell]}}));
    REQUIRE(driver.session().is_won());
    driver.draw();
}

}  // namespace

TEST_CASE("No verdict shows in any game until help is asked for") {
    Driver driver(FruitGame(DealOptions{.size = {5, 5}, .kinds = 3, .seed = 1}));
    const std::string start = GENERATE("fruitdrop", "level", "slide", "mahjong");
    CAPTURE(start);
    start == "level" ? driver.screen().change_game(&Session::play_level, 60) : turn_to(driver, start);
    if (start == "slide")
        driver.screen().change_game(&Session::open, driver.session().type().deal({"3x3"}, 1));
    if (start == "mahjong")
        driver.screen().change_game(&Session::open, driver.session().type().deal({"cherries"}, 1));
    const auto shows_verdict = [&] {
        driver.let_coach_think();
        return shows_part(driver, {"in reach", "On track", "Fewest left", "Can be won"});
    };
    CHECK_FALSE(shows_verdict());
    driver.screen().with_help(ui::Action::Hint, [] {});
    if (start != "level") driver.key(SDLK_h);
    CHECK(shows_verdict());
    CHECK(driver.session().info().assisted);
}

TEST_CASE("A level's screen looks the same before and after the coach learns that a goal is lost") {
    Driver driver(game_of(kSpecBoard));
    driver.settings().reduced_motion = true;
    driver.screen().change_game(&Session::play_level, 60);
    driver.play(legal_cells(driver.game().board()).front());
    const Frame before = driver.frame();
    driver.let_coach_think();
    CHECK((driver.frame() == before));
    driver.screen().with_help(ui::Action::Hint, [] {});
    CHECK(driver.shows("A goal is lost"));
}

TEST_CASE("Every kind of help asks once where it would cost a best, and no is no") {
    const auto [game, key] = GENERATE(table<std::string, SDL_Keycode>({{"fruitdrop", SDLK_h},
                                                                       {"fruitdrop", SDLK_w},
                                                                       {"fruitdrop", SDLK_v},
                                                                       {"lights", SDLK_h},
                                                                       {"lights", SDLK_t},
                                                                       {"slide", SDLK_h},
                                                                       {"sudoku", SDLK_h},
                                                                       {"mahjong", SDLK_h}}));
    CAPTURE(game, key);
    Driver driver(game_of(kTwoEndings), ui::kSmallestWindow);
    play(driver, key == SDLK_v ? "a1 b1" : "a1");
    turn_to(driver, game);
    driver.key(key);
    CHECK(driver.shows(kQuestion));
    driver.key(SDLK_ESCAPE);
    CHECK_FALSE(driver.profile().boards().was_helped(driver.session().game()));

    driver.keys({key, key});
    CHECK(driver.profile().boards().was_helped(driver.session().game()));
    driver.screen().change_game(&Session::restart);
    driver.key(SDLK_h);
    CHECK_FALSE(driver.shows(kQuestion));
}

TEST_CASE("Help hollows the stars of that try on the map too, and a later try fills them") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    const Level& level = win_a_star(driver);
    CHECK(solved_in(driver).at(level.id) == store::LevelStars{.unassisted = 1});
    driver.key(SDLK_h);
    CHECK_FALSE(driver.shows(kQuestion));
    CHECK(mentions(driver.last_message(), "A later try fills them"));
    CHECK(driver.session().level_stars() == store::LevelStars{.assisted = 1});
    CHECK(solved_in(driver).at(level.id) == store::LevelStars{.assisted = 1});

    driver.key(SDLK_r);
    solve_level(driver, level);
    CHECK(solved_in(driver).at(level.id) == store::LevelStars{3, 1, true});
    driver.keys({SDLK_v, SDLK_ESCAPE, SDLK_ESCAPE});
    driver.screen().change_game(&Session::restart);
    driver.key(SDLK_h);
    CHECK(solved_in(driver).at(level.id) == store::LevelStars{3, 1, true});
}

TEST_CASE("Stars from a try that was restarted are safe from help in the next") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    const Level& level = win_a_star(driver);
    driver.keys({SDLK_r, SDLK_h});
    CHECK(solved_in(driver).at(level.id) == store::LevelStars{.unassisted = 1});
    driver.key(SDLK_r);
    CHECK_FALSE(driver.session().info().assisted);
}

TEST_CASE("Stars that an earlier release made hollow can be filled, and an undo costs only the crown") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    const Level& level = level_of(0, 2);
    driver.profile().store().write("", store::win_stars, level.id, store::LevelStars{.assisted = 3});
    driver.profile().boards().mark_helped(read_game(level.board).board_key());
    driver.screen().change_game(&Session::play_level, level.id);
    driver.play(level.solution.front());
    driver.key(SDLK_z);
    solve_level(driver, level);
    CHECK(solved_in(driver).at(level.id) == store::LevelStars{3, 3, false});
    CHECK(driver.ending().lead == "For a crown, use no help and no undo");
}

TEST_CASE("Someone else's moves on today's board ask first, and then count as help") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    Random random(3);
    drop_text(driver, played_out(FruitGame(DealOptions{.seed = daily_seed(kToday)}), random).text());
    CHECK(driver.shows(kQuestion));
    CHECK(driver.game() == game_of(kSpecBoard));
    driver.keys({SDLK_h, SDLK_r});
    CHECK(driver.shows("Assisted"));
    play_to_the_end(driver);
    CHECK(stored_results(driver.profile()).at(0).info.assisted);
}

TEST_CASE("A player's own save goes on with its try, whatever was played after it") {
    const TempFolder data;
    Driver driver(data.path());
    driver.screen().change_game(&Session::play_daily, kToday, Variant{});
    const auto move = [&] { driver.play(legal_cells(driver.game().board()).front()); };
    move();
    move();
    driver.key(SDLK_s, KMOD_LCTRL);
    const std::string after = GENERATE("nothing", "a move", "another way");
    if (after == "a move") move();
    if (after == "another way") {
        driver.keys({SDLK_z, SDLK_z});
        driver.play(legal_cells(driver.game().board()).back());
    }
    driver.key(SDLK_n);
    drop_file(driver, saved_files(driver.context()).at(0));
    CHECK(driver.game().move_count() == 2);
    play_to_the_end(driver);
    const store::AttemptInfo info = stored_results(driver.profile()).at(0).info;
    CHECK_FALSE(info.assisted);
    CHECK(info.daily == "2026-03-10");
    CHECK(info.used_undo == (after != "nothing"));
    CHECK(info.played_before == (after == "another way"));
}

TEST_CASE("An exported game keeps its marks, in a challenge and in another player's window") {
    const TempFolder data;
    {
        Driver driver(data.path(), FruitGame(DealOptions{.size = {5, 5}, .kinds = 3, .seed = 1}));
        driver.take_help(SDLK_h);
        play_to_the_end(driver);
    }
    const std::string folder = data.path().string();
    const std::string file = data.write("game.txt", run({"export", "--data-dir", folder}).out);
    CHECK(read_file(file).ends_with("\n# marks: hint assisted\n"));
    CHECK(mentions(run({"export", "--json", "--data-dir", folder}).out, R"("marks":["hint","assisted"])"));
    CHECK(read_game(run({"share", file}).out).challenge().value().assisted);
    CHECK(Player(std::nullopt, read_game(read_file(file))).session().info().used_hint);
}

TEST_CASE("Sharing a level gives its name, its stars and its code, and no move") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    const Level& level = level_of(0, 2);
    solve_level(driver, level);
    const std::string text = driver.session().type().text_to_share(driver.game(), driver.session().info());
    CHECK(text.starts_with("Fruit Drop · The Orchard · Level 3 · " + level.name + " ★★★\nFD3-"));
    CHECK(read_game(text).is_untouched());
    CHECK(read_game(text).level_info() == LevelInfo{.name = level.name, .goals = level.goals});
    CHECK(read_game(text).board_key() == driver.game().board_key());
}

TEST_CASE("Reading a Sudoku's answer in the designer asks first, and is help") {
    Driver driver(game_of(kSpecBoard));
    open_sudoku(driver);
    std::string givens = sudoku::write_line(game_in<sudoku::Rules>(driver).start().givens);
    for (int removed = GENERATE(0, 6); removed > 0; --removed) givens[givens.find_first_not_of('.')] = '.';
    turn_to(driver, "sudoku-design");
    drop_text(driver, givens);
    driver.let_coach_think();
    CHECK(driver.screen().panel().score.figure == "…");
    CHECK(driver.shows("Paused"));
    const bool reads_it = GENERATE(true, false);
    driver.key(SDLK_h);
    CHECK(driver.shows(kQuestion));
    driver.key(reads_it ? SDLK_h : SDLK_ESCAPE);
    CHECK(driver.shows("Solution 1") == reads_it);
    turn_to(driver, "sudoku");
    fill_sudoku(driver);
    CHECK(stored_results(driver.profile(), "sudoku").at(0).info.assisted == reads_it);
}

TEST_CASE("A best time needs the first try") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    open_sudoku(driver);
    driver.watch(30s);
    fill_sudoku(driver);
    driver.screen().change_game(&Session::restart);
    driver.key(SDLK_h);
    CHECK_FALSE(driver.shows(kQuestion));
    driver.screen().change_game(&Session::open, driver.session().type().deal({"easy"}, 5));
    driver.watch(40s);
    fill_sudoku(driver);

    driver.screen().change_game(&Session::restart);
    fill_sudoku(driver);
    CHECK(driver.last_message() != "New best");
    CHECK(driver.shows("Repeat: no best"));
    CHECK(stored_results(driver.profile(), "sudoku").size() == 3);
    driver.screen().change_game(&Session::deal_another);
    CHECK(driver.session().best_score() == -30);
}

TEST_CASE("A timed board that is opened again before its first move keeps its clock") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    open_sudoku(driver);
    driver.watch(30s);
    open_sudoku(driver);
    fill_sudoku(driver);
    CHECK(driver.session().best_score() == -30);
}

TEST_CASE("A timed board is hidden while its clock is stopped") {
    Driver driver(game_of(kSpecBoard));
    open_sudoku(driver);
    const auto digits_on_board = [&] {
        const ui::Rect board = driver.screen().view().grid().card();
        return std::ranges::count_if(driver.texts(), [&](const DrawnText& drawn) {
            return drawn.text.size() == 1 && drawn.taken.overlaps(board);
        });
    };
    REQUIRE(digits_on_board() > 16);
    driver.window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    CHECK(digits_on_board() == 0);
    driver.window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    CHECK(digits_on_board() > 16);

    // Home's picture of it stays the same when another puzzle takes its place.
    const auto home = [&] {
        driver.settings().reduced_motion = true;
        driver.key(SDLK_HOME);
        driver.context().messages = {};
        return driver.frame();
    };
    const Frame first = home();
    driver.screen().change_game(&Session::deal_another);
    CHECK((home() == first));
}

TEST_CASE("A computer's sleep does not count as play") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    open_sudoku(driver);
    driver.watch(5s);
    driver.wait(8h);
    driver.watch(1s);
    CHECK(driver.session().figure() < 10);
}

}  // namespace fruitdrop::test

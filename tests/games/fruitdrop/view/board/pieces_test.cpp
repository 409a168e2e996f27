#include "support/pieces.hpp"
#include "base/asset_files.hpp"
#include "games/fruitdrop/view/board/board_motion.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {
namespace {

constexpr const char* kEveryPiece =
    "pods: 3\nice: d1\ngoal: rescue\ngoal: smash\ngoal: thaw\n&.&..\n1%2*3\n1!_23\n14525";

bool differs_in(Driver& driver, const Frame& before, Cell cell) {
    const ui::Rect rect = driver.rect_of(cell).inset(driver.rect_of(cell).w / 8);
    const Frame after = driver.frame();
    for (int y = rect.y; y < rect.bottom(); ++y) {
        const int row = y * ui::kUsualWindow.w;
        if (!std::equal(before.begin() + row + rect.x, before.begin() + row + rect.right(),
                        after.begin() + row + rect.x))
            return true;
    }
    return false;
}

}  // namespace

TEST_CASE("Pointing at a move marks what it would break, and nothing else") {
    Driver driver(read_game("ice: c1\n%23%\n1145"));
    driver.settle();
    const Frame plain = driver.frame();
    driver.point(cell("a1"));
    CHECK(differs_in(driver, plain, cell("a2")));
    CHECK(differs_in(driver, plain, cell("c1")));
    CHECK_FALSE(differs_in(driver, plain, cell("d2")));
}

TEST_CASE("A pod is played by the mouse, by two taps and by the keys, and undo brings everything back") {
    Driver driver(read_game(kEveryPiece));
    const FruitPosition start = driver.game().position();
    const auto check_burst_and_undo = [&] {
        CHECK(cell_names(driver.game().moves()) == Rows{"b2"});
        CHECK(driver.game().position().count(Piece::Crate) == 0);
        driver.settle();
        driver.key(SDLK_z);
        driver.settle();
        CHECK(driver.game().position() == start);
    };
    driver.key(SDLK_RIGHT);
    driver.key(SDLK_UP);
    CHECK(driver.screen().view().cursor_words() == "b2: a seed pod, a group of 6 for 36 points");
    driver.key(SDLK_SPACE);
    check_burst_and_undo();
    driver.click(cell("b2"));
    check_burst_and_undo();
    driver.tap(cell("b2"));
    CHECK(driver.game().moves().empty());
    driver.tap(cell("b2"));
    check_burst_and_undo();
}

TEST_CASE("A game with pieces is there again after a restart") {
    const TempFolder data;
    FruitGame game = read_game(kEveryPiece);
    Driver(data.path(), game).play(cell("a1"));
    game.play(cell("a1"));
    CHECK(Driver(data.path()).game().position() == game.position());
}

TEST_CASE("A hedgehog is seen to fall before it leaves, and what stood on it falls after that") {
    FruitGame game = read_game("2.\n&.\n13\n14");
    game.play(cell("a1"));
    const auto motion = BoardMotion::of_move(game.report(0), game.board().size(), 0ms, 300ms);
    REQUIRE(motion.leavers(0ms).size() == 1);
    const BoardMotion::Leaver hedgehog = motion.leavers(0ms).front();
    CHECK(hedgehog.offset.y == 2);
    CHECK(motion.offset(cell("a1"), 0ms).y == 3);
    CHECK(motion.offset(cell("a1"), hedgehog.leaves_at).y == Approx(1).margin(0.1));
    CHECK(motion.leavers(hedgehog.leaves_at).empty());
    CHECK(motion.offset(cell("a1"), motion.end()).y == 0);
}

TEST_CASE("Hints and the analysis work on boards with pieces, with goals and without") {
    Random random(5);
    for (int round = 0; round < 4; ++round) {
        FruitGame game = random_piece_game(random, {4, 4});
        if (round % 2 == 0) game.set_level_info({.goals = {read_goal("group 3"), read_goal("clear")}});
        CAPTURE(game.text());
        Driver driver(game, ui::kSmallestWindow);
        driver.settings().reduced_motion = true;
        while (!driver.session().is_over()) {
            const std::size_t moves = driver.game().move_count();
            driver.let_coach_think();
            driver.take_help(SDLK_h);
            driver.draw();
            driver.key(SDLK_SPACE);
            REQUIRE(driver.game().move_count() == moves + 1);
        }
        driver.take_help(SDLK_v);
        CHECK(driver.shows("Analysis"));
    }
}

TEST_CASE("A theme with no pictures of pieces borrows those of the fruit theme") {
    const TempFolder data;
    std::filesystem::create_directories(data.path() / "themes/mine");
    for (const char* name :
         {"theme.json", "1.svg", "2.svg", "3.svg", "4.svg", "5.svg", "6.svg", "7.svg", "8.svg", "9.svg"})
        std::filesystem::copy_file(asset_folder() / "themes/marbles" / name,
                                   data.path() / "themes/mine" / name);
    const Assets loaded = load_assets(data.path());
    REQUIRE(loaded.themes.find("mine") != nullptr);
    CHECK(loaded.themes.find("mine")->pieces == loaded.themes.find("fruit")->pieces);
    for (const Theme& theme : loaded.themes.all()) CHECK(theme.pieces.size() == kPieceRules.size() + 1);
}

}  // namespace fruitdrop::test

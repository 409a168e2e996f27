#include <SDL_image.h>

#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/games.hpp"
#include "support/temp_folder.hpp"
#include "ui/sdl.hpp"

namespace fruitdrop::test {

TEST_CASE("replay prints the documented JSON, and a board for people") {
    const TempFolder folder;
    const std::string file = folder.write("game.txt", kSpecBoard);
    CHECK(run({"replay", file, "--rules", "SameGame", "--moves", "b2", "--json"}).out ==
          R"({"rules":"samegame","style":"standard","start":["3214","1223","4231"],"moves":["b2"],)"
          R"("board":["3.4.","113.","431."],"score":4,"left":8,"over":false,"cleared":false})"
          "\n");
    CHECK(run({"replay", file, "--moves", "b2"}).out ==
          ".3.4\n.113\n.431\n\nscore: 16\nleft: 8\nstate: in play\n");
}

TEST_CASE("The moves flag goes after the file's own moves") {
    const TempFolder folder;
    const std::string file = folder.write("game.txt", std::string(kSpecBoard) + "moves: b2\nredo: c2");
    CHECK(mentions(run({"replay", file, "--moves", "B2", "--json"}).out, R"("moves":["b2","b2"])"));
    CHECK(mentions(run({"replay", file, "--moves", "a1"}).errors, "--moves: move 2, 'a1', is illegal"));
}

TEST_CASE("deal prints the game that its flags and seed give") {
    const Ran ran =
        run({"deal", "--rules", "ksame", "--style", "megashift", "--method", "random", "--seed", "7"});
    CHECK(read_game(ran.out) ==
          FruitGame(DealOptions{all_rules()[3], all_styles()[3], {15, 10}, 3, Method::Random, 7}));
    CHECK(mentions(
        run({"deal", "--size", "4X3", "--fruits", "2", "--seed", "18446744073709551615", "--json"}).out,
        R"("fruits":2,"seed":"18446744073709551615")"));
    CHECK(run({"deal"}).out != run({"deal"}).out);
}

TEST_CASE("Bad usage exits with 2 and names the cause") {
    const auto [words, cause] = GENERATE(table<Rows, std::string>({
        {{"deal", "--size", "65x10"}, "from 2x2 to 64x64"},
        {{"deal", "--size", "12"}, "from 2x2 to 64x64"},
        {{"deal", "--fruits", "1"}, "from 2 to 9"},
        {{"deal", "--seed", "-1"}, "from 0 to 18446744073709551615"},
        {{"deal", "--seed", "18446744073709551616"}, "from 0 to 18446744073709551615"},
        {{"deal", "--rules", "chess"}, "choose from fruitdrop"},
        {{"deal", "--size", "2x2", "--fruits", "4"}, "no first move"},
        {{"replay"}, "GAME is required"},
        {{"play", "game.txt", "--size", "8x8"}, "for a new deal"},
        {{"screenshot", "-", "-o", "x.png", "--window", "10x10"}, "from 480x360"},
        {{"dance"}, "'dance' is not a command"},
        {{"."}, "'.' is not a command"},
        {{"slove", "game.txt"}, "slove"},
        {{"deal", "FD1-07A"}, "not expected: FD1-07A"},
        {{"FD1-07A", "deal"}, "not expected: FD1-07A"},
    }));
    const Ran ran = run(words);
    INFO(ran.errors);
    CHECK(ran.status == 2);
    CHECK(ran.out.empty());
    CHECK(mentions(ran.errors, cause));
}

TEST_CASE("Bad input exits with 1 and names the file") {
    const TempFolder folder;
    const Ran ragged = run({"replay", folder.write("ragged.txt", "11\n1\n11")});
    CHECK(ragged.status == 1);
    CHECK(mentions(ragged.errors, "ragged.txt: line 2: ragged rows"));
    CHECK(mentions(run({"replay", folder / "absent"}).errors, "absent: No such file"));
    CHECK(mentions(run({"replay", folder.path().string()}).errors, "Is a directory"));
    CHECK(mentions(run({"replay", folder.write("größe.txt", std::string(1100000, '1'))}).errors,
                   "größe.txt: larger than the limit of 1 MiB"));
}

TEST_CASE("Help and version go to standard output") {
    CHECK(mentions(run({"--help"}).out, "screenshot"));
    CHECK(mentions(run({"deal", "--help"}).out, "--fruits"));
    CHECK(run({"--version"}).out.starts_with("fruitdrop 1."));
}

TEST_CASE("screenshot writes a picture of the size asked for") {
    const TempFolder folder;
    const std::string game = folder.write("game.txt", kSpecBoard);
    REQUIRE(run({"screenshot", game, "-o", folder / "shot.png", "--window", "500x700"}).status == 0);
    const ui::Surface picture(ui::checked(IMG_Load((folder / "shot.png").c_str())));
    CHECK(picture->w == 500);
    CHECK(picture->h == 700);
    CHECK(run({"screenshot", game, "-o", folder / "absent/shot.png"}).status == 1);
}

}  // namespace fruitdrop::test

#include "games/fruitdrop/formats/challenge_code.hpp"
#include "base/strings.hpp"
#include "games/fruitdrop/formats/share_code.hpp"
#include "games/fruitdrop/formats/share_text.hpp"
#include "games/fruitdrop/rules/groups.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/games.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {
namespace {

FruitGame finished_daily() {
    Random random(3);
    return played_out(FruitGame(DealOptions{.seed = 20261225}), random);
}

bool has_same_moves(const FruitGame& a, const FruitGame& b) {
    return a.restarted() == b.restarted() && a.move_count() == b.move_count() && a.position() == b.position();
}

}  // namespace

// Codes that players have sent. They may never change.
TEST_CASE("Fixed games have fixed challenge codes") {
    FruitGame game(DealOptions{.size = {4, 3}, .kinds = 3, .seed = 7});
    while (!game.is_over()) game.play(groups_of(game.board()).back().front());
    CHECK(write_challenge_code(game, /*assisted=*/false) == "FD2-R306217FT3Q1");
    CHECK(write_challenge_code(game, /*assisted=*/true) == "FD2-R3062H7FQ3X1");
}

TEST_CASE("A challenge code gives back its deal, its moves and its mark") {
    Random random(21);
    for (int round = 0; round < 60; ++round) {
        FruitGame game = played_out(FruitGame(random_options(random)), random);
        if (round % 3 == 0) game.seek(1);
        const bool assisted = round % 2 == 0;
        const FruitGame read = read_game(write_challenge_code(game, assisted));
        REQUIRE(has_same_moves(read, game));
        REQUIRE(read.challenge().value().assisted == assisted);
    }
}

TEST_CASE("The code of a default game has at most 80 characters, even when it is all small groups") {
    Random random(22);
    for (int round = 0; round < 10; ++round) {
        FruitGame game(DealOptions{.seed = random.next()});
        while (!game.is_over())
            game.play(std::ranges::min(groups_of(game.board()), {}, &Group::size).front());
        CHECK(write_challenge_code(game, /*assisted=*/true).size() <= 80);
    }
}

TEST_CASE("A challenge is read as a chat passes it on") {
    const FruitGame game = finished_daily();
    const std::string code = write_challenge_code(game, /*assisted=*/false);
    const std::string text = challenge_text(game, {.daily = "2026-12-25", .star_marks = {{1, 2, 9999}}});
    CHECK(text == fmt::format("Fruit Drop daily 2026-12-25\n{} ★★☆, biggest group {}\n{}", game.count(),
                              game.largest_group().size, code));

    const auto broken_by = [&](const char* gap) { return std::string(code).insert(30, gap).insert(12, gap); };
    for (const std::string& passed_on :
         {text, "\uFEFF" + replace_all(text, "\n", "\r\n"),
          replace_all(text, "\n", " ") + " beat that, 742 me", "[10:02] Ann: " + text + "\n[10:03] Ben: ok",
          "`" + code + "`.", "# " + code, fmt::format("{0}\n{0}", text), "My FD2 code: " + to_lower(code),
          replace_all(replace_all(code, "0", "O"), "1", "l"), broken_by("\n> "), broken_by(" "),
          broken_by("-"), broken_by("\u200B"), replace_all(code, "-", "–")}) {
        CAPTURE(passed_on);
        CHECK(has_same_moves(read_game(passed_on), game));
    }
}

TEST_CASE("A challenge code with a slip, or cut short, is refused") {
    const std::string code = write_challenge_code(finished_daily(), /*assisted=*/false);
    const auto check_slip = [&](const std::string& typed) {
        if (typed != code) REQUIRE(mentions(refusal([&] { read_game(typed); }), "has a slip"));
    };
    for (std::size_t at = 4; at < code.size(); ++at) {
        for (const char wrong : {'0', 'Z', 'U'}) check_slip(std::string(code).replace(at, 1, 1, wrong));
        check_slip(code.substr(0, at));
        check_slip(std::string(code).erase(at, 1));
    }
}

TEST_CASE("Two challenges are refused, and a code in a game file's comment is only a comment") {
    const std::string code = write_challenge_code(finished_daily(), /*assisted=*/false);
    const std::string other = write_challenge_code(finished_daily(), /*assisted=*/true);
    CHECK(mentions(refusal([&] { read_game(code + "\n" + other); }), "more than one"));
    CHECK(read_game("# " + code + "\n11\n22") == game_of("11\n22"));
}

TEST_CASE("A share code with a group that reads FD2 is still a share code") {
    const DealOptions options{.seed = (15U << 10U) | (13U << 5U) | 2U | (1U << 25U)};
    REQUIRE(mentions(write_share_code(options), "-FD2"));
    CHECK(read_game(write_share_code(options)) == FruitGame(options));
}

TEST_CASE("share prints a challenge that every command takes, as a code or in a file") {
    const TempFolder folder;
    Random random(4);
    const FruitGame game = played_out(FruitGame(DealOptions{.size = {4, 4}, .kinds = 3, .seed = 5}), random);
    const std::string file = folder.write("game.txt", game.text());
    const std::string text = run({"share", file}).out;
    const std::string code = write_challenge_code(game, /*assisted=*/false);
    CHECK(text.starts_with(fmt::format("Fruit Drop 4x4, 3 fruits\n{} ", game.count())));
    CHECK(text.ends_with(code + "\n"));
    for (const std::string& source : {code, text, folder.write("chat.txt", text)})
        CHECK(run({"replay", source}).out == run({"replay", file}).out);

    CHECK(mentions(run({"share", write_challenge_code(game, /*assisted=*/true)}).out, ", assisted\n"));
    CHECK(mentions(run({"share", folder.write("own.txt", "11\n22")}).errors, "no seed deals this board"));
}

}  // namespace fruitdrop::test

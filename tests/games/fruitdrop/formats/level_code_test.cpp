#include "games/fruitdrop/formats/level_code.hpp"

#include "games/fruitdrop/formats/challenge_code.hpp"
#include "games/fruitdrop/formats/long_code.hpp"
#include "games/fruitdrop/rules/level_keys.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/levels.hpp"
#include "support/pieces.hpp"

namespace fruitdrop::test {
namespace {

constexpr const char* kDownYouCome =
    "name: Down You Come\ngoal: rescue\ngoal: rescue in 1\ngoal: clear\n\n1&.\n123\n323\n\nsolution: b1 b2 "
    "b1\n";
// Codes that players have sent must go on opening, so this one may never change.
constexpr const char* kItsCode = "FD3-00330350050100031122K3308HQQEVH0B5QQA823DXPPAYXZG";

}  // namespace

TEST_CASE("A level's code is fixed, and holds its name, board and goals but no solution") {
    const FruitGame level = read_game(kDownYouCome);
    CHECK(write_level_code(level) == kItsCode);
    const FruitGame received = read_game(kItsCode);
    CHECK(received.start() == level.start());
    CHECK(received.level_info() == LevelInfo{.name = "Down You Come", .goals = level.goals()});
}

TEST_CASE("Every level of the Journey, and boards of any rules and pieces, come back whole from a code") {
    const auto check = [](const FruitGame& game, const LevelInfo& level) {
        CAPTURE(game.text());
        const FruitGame received = read_game(write_level_code(game, level));
        REQUIRE(parts_of(received, received.level_info()) == parts_of(game, level));
    };
    for (const Chapter& chapter : fruit_chapters()) {
        for (const Level& level : levels_of(chapter)) check(read_game(level.board), level);
    }
    Random random(27);
    for (int round = 0; round < 60; ++round) {
        const LevelInfo level{
            .goals = {{Goal::Type::Score, random.between(1, 1'000'000), random.between(1, 500)}}};
        check(random_piece_game(random, {random.between(2, 9), random.between(2, 9)}), level);
        check(FruitGame(random_options(random)), level);
    }
}

TEST_CASE("A code for 8x8 with a name of twenty letters has at most 160 characters") {
    const Goal goal{Goal::Type::Score, 9999, 99};
    const FruitGame game(DealOptions{.size = {8, 8}, .kinds = 9});
    CHECK(write_level_code(game, {.name = std::string(20, 'W'), .goals = {goal, goal, goal}}).size() <= 160);
}

TEST_CASE("A level code survives a chat") {
    const std::string code = kItsCode;
    const std::string message = GENERATE_COPY(
        "Try this one: " + code + ", it is fun!", "> " + code.substr(0, 20) + "\r\n> " + code.substr(20),
        to_lower(code), "`" + code + "`", replace_all(replace_all(code, "0", "O"), "1", "l"),
        "Fruit Drop · FD3 or FD2? ★★☆\n" + code + "\n" + code);
    CHECK(read_game(message) == read_game(code));
}

TEST_CASE("A level code with any one wrong character, or cut short anywhere, or too long, is refused") {
    const std::string code = kItsCode;
    for (std::size_t place = 4; place < code.size(); ++place) {
        std::string wrong = code;
        wrong[place] = wrong[place] == 'X' ? 'Y' : 'X';
        REQUIRE(mentions(refusal([&] { read_game(wrong); }), "level code"));
        REQUIRE(mentions(refusal([&] { read_game(code.substr(0, place)); }), "level code"));
    }
    CHECK(mentions(refusal([] { read_game(write_long_code(kLevelPrefix, CodeDigits(20'000, 1))); }),
                   "too long"));
}

TEST_CASE("A code with a good checksum is still refused if no level could have made it") {
    LevelParts parts = parts_of(read_game(kDownYouCome), {.goals = {{Goal::Type::Clear}}});
    switch (GENERATE(range(0, 5))) {
        case 0: parts.goals.clear(); break;
        case 1: parts.goals = {{Goal::Type::Harvest, 9}}; break;
        case 2: parts.board.put({{0, 0}}); break;
        case 3: parts.name = "Two\ngoal: score 1"; break;
        default: parts.name = "\xff\x1b[2J"; break;
    }
    CHECK(mentions(refusal([&] { read_game(write_long_code(kLevelPrefix, digits_of(parts))); }), "mistyped"));
}

TEST_CASE("A level's name stays text in its code and in its file") {
    const FruitGame dealt(DealOptions{.size = {3, 3}, .kinds = 2});
    const std::string name =
        GENERATE_COPY(as<std::string>(), "Level #1", "#marks: hint", "[a, b]", "{} {0} %s", "goal: clear",
                      "<b>Bob's</b>", "=1+1", "Über 🦔 — ┼ 日本", "FD1-R306-27X", "3x3c3s2:1,2",
                      write_challenge_code(dealt, /*assisted=*/false));
    REQUIRE(tidy_name(name) == name);
    const FruitGame received =
        read_game(write_level_code(read_game(kDownYouCome), {.name = name, .goals = {{Goal::Type::Clear}}}));
    CHECK(received.level_info().name == name);
    CHECK(read_game(received.text()) == received);
}

TEST_CASE("Whatever is typed becomes a name that a file gives back") {
    Random random(3);
    const std::array parts{" ", "#",  "\"", "`",      ",",    ";", "a",
                           "ü", "\t", "\n", "\u00A0", "\xff", ":", "twelve chars"};
    for (int round = 0; round < 300; ++round) {
        std::string typed;
        for (int count = random.between(0, 12); count > 0; --count)
            typed += parts.at(random.next() % parts.size());
        CAPTURE(typed);
        const std::string name = tidy_name(typed);
        REQUIRE(tidy_name(name) == name);
        REQUIRE(read_game("rules: fruitdrop\nname: " + name + "\n11\n22").level_info().name == name);
    }
}

TEST_CASE("The share command prints a level's code, which every command takes") {
    const TempFolder folder;
    CHECK(run({"share", folder.write("level.txt", kDownYouCome)}).out == kItsCode + std::string("\n"));
    CHECK(mentions(run({"solve", kItsCode, "--nodes", "1000"}).out, "# answer: met"));
    CHECK(mentions(run({"replay", kItsCode, "--json", "--rules", "jawbreaker"}).out,
                   R"("name":"Down You Come")"));
}

}  // namespace fruitdrop::test

#include <fmt/format.h>

#include "base/strings.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace fruitdrop::test {
namespace {

using Records = std::vector<std::pair<std::string, std::string>>;

/// A save of the board 112 / 332.
std::string save_file(int state_position, const Records& history) {
    Records records{{"SAVEFILE", "Simon Tatham's Portable Puzzle Collection"},
                    {"VERSION", "1"},
                    {"GAME", "Same Game"},
                    {"PARAMS", "5x5c3s2"},
                    {"CPARAMS", "3x2c3s1"},
                    {"DESC", "1,1,2,3,3,2"},
                    {"NSTATES", std::to_string(history.size() + 1)},
                    {"STATEPOS", std::to_string(state_position)}};
    records.insert(records.end(), history.begin(), history.end());
    std::string text;
    for (const auto& [key, value] : records) text += fmt::format("{:8}:{}:{}\n", key, value.size(), value);
    return text;
}

}  // namespace

TEST_CASE("A game ID gives its board and scoring") {
    const FruitGame game = load_game("4x3c3s1:1,1,2,3,1,2,2,3,1,3,3,2");
    CHECK(write_grid(game.board()) == Rows{"1123", "1223", "1332"});
    CHECK(game.rules().name == "tatham1");
    CHECK(read_game("\uFEFF 4X3C3S1:1,1,2,3,\r\n1, 2, 2, 3,1,3,3,2\r\n\r\n") == game);
    CHECK(load_game("2c3s2:1,1,2,2") == load_game("2x2c3s2:1,1,2,2"));
    CHECK(load_game("https://example.org/samegame.html#4x3c3s1%3A1,1,2,3,1,2,2,3,1,3,3,2") == game);
    CHECK(load_game("2x2c3:1,0,1,2").rules().name == "tatham");
    CHECK(load_game("2x2c3s2r:1,0,1,2").outcome().left == 3);
}

TEST_CASE("A title that starts with a size is still a title") {
    CHECK(read_game("2x2: a small one\n11\n22").outcome().left == 4);
    CHECK(read_game("2x2 #1\n11\n22").outcome().left == 4);
}

TEST_CASE("A bad game ID is refused with its cause") {
    const auto [id, cause] = GENERATE(table<std::string, std::string>({
        {"15x10c3s2#12345", "give the game ID"},
        {"2x2c3s2:1,1,2", "needs 4 cells, not 3"},
        {"2x2c3s2:1,1,2,4", "'4' is not a cell from 0 to 3"},
        {"2x2c3s3:1,1,2,2", "s1 or s2"},
        {"2x2c10s2:1,1,2,2", "from 1 to 9"},
        {"99999999999x2c3s2:1,1", "from 2x2 to 64x64"},
        {"2x2c3s2:1,1,0,2", "floating"},
        {"2x2:1,1,2,2\n2x2:1,1,2,2", "line 2: a second game ID"},
    }));
    CHECK(mentions(refusal([text = id] { read_game(text); }), cause));
}

TEST_CASE("A save file gives its standing and undone moves") {
    const std::string text = save_file(2, {{"MOVE", "M3,4"}, {"MOVE", "M2,5"}});
    const FruitGame game = read_game(text);
    CHECK(write_grid(game.board()) == Rows{"..2", "112"});
    CHECK(cell_names(game.undone_moves()) == Rows{"c1"});
    CHECK(game.outcome().score == 1);
    CHECK(read_game("\uFEFF" + replace_all(text, "\n", " \r\n\r\n")) == game);
}

TEST_CASE("A restart in a save file begins the game again") {
    const Records history{{"MOVE", "M3,4"}, {"RESTART", "1,1,2,3,3,2"}, {"MOVE", "M2,5"}};
    CHECK(cell_names(read_game(save_file(4, history)).moves()) == Rows{"c1"});
    CHECK(cell_names(read_game(save_file(2, history)).moves()) == Rows{"a1"});
}

TEST_CASE("A bad save file is refused with its line and cause") {
    const auto said = [](const std::string& text) { return refusal([&] { read_game(text); }); };
    const std::string good = save_file(2, {{"MOVE", "M3,4"}});
    for (const char* move : {"M3", "M3,4,5", "M3,3,4", "M3,99", "M", "M0,3"}) {
        CHECK(said(save_file(2, {{"MOVE", move}})) ==
              fmt::format("line 9: move 1, '{}', is not a whole group", move));
    }
    CHECK(mentions(said(save_file(3, {{"MOVE", "M3,4"}})), "line 8: STATEPOS must be from 1 to 2"));
    CHECK(mentions(said(good.substr(0, good.size() - 2)), "line 9: the value is 3 long, not 4"));
    CHECK(mentions(said(good.substr(0, good.find("MOVE"))), "line 7: NSTATES"));
    CHECK(mentions(said(replace_all(good, "9:Same Game", "5:Mines")), "a save of Tatham's 'Mines'"));
}

}  // namespace fruitdrop::test

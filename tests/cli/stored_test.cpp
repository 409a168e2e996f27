#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/other_games.hpp"
#include "support/playing.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {

TEST_CASE("scores and export print what an open window has stored") {
    using namespace std::chrono_literals;
    const TempFolder data;
    Player player(data.path(), game_of(kTwoEndings), [] { return 2026y / 3 / 10; });
    play(player, "b1 c1");
    player.store().flush();
    const std::string folder = data.path().string();

    CHECK(
        run({"scores", "--json", "--data-dir", folder}).out ==
        R"({"score":18,"rules":"fruitdrop","style":"standard","width":3,"height":2,"fruits":2,"left":0,"cleared":true,)"
        R"("largest_group":3,"seconds":0,"date":"2026-03-10","daily":"","used_undo":false,"played_before":false,"used_hint":false,"par":null,"assisted":false,"own":true})"
        "\n");
    CHECK(run({"--data-dir", folder, "scores", "--csv"}).out ==
          "score,rules,style,width,height,fruits,left,cleared,largest_group,seconds,date,daily,used_undo,"
          "played_before,used_hint,par,assisted,own\n"
          "18,fruitdrop,standard,3,2,2,0,true,3,0,2026-03-10,,false,false,false,,false,true\n");
    CHECK(run({"scores", "--data-dir", folder}).out ==
          "     18  2026-03-10  fruitdrop standard 3x2, 2 fruits, cleared, own board\n");
    CHECK(read_game(run({"export", "--data-dir", folder}).out) == player.game());
    CHECK(mentions(run({"export", "--json", "--data-dir", folder}).out, R"("score":18)"));
}

TEST_CASE("scores and export create nothing, and name a damaged database") {
    const TempFolder data;
    const Ran none = run({"scores", "--json", "--data-dir", data / "absent"});
    CHECK(std::pair(none.status, none.out) == std::pair(0, std::string()));
    CHECK(run({"export", "--data-dir", data / "absent"}).status == 1);
    CHECK(std::filesystem::is_empty(data.path()));
    CHECK(run({"scores", "--json", "--csv"}).status == 2);

    data.write("fruitdrop.db", std::string(200, 'x'));
    CHECK(mentions(run({"scores", "--data-dir", data.path().string()}).errors,
                   "fruitdrop.db: file is not a database"));
}

TEST_CASE("A deal's code gives the same game, unless a file has that name") {
    const std::string dealt = run({"deal", "--seed", "5", "--style", "continuous"}).out;
    const std::string code = dealt.substr(2, dealt.find('\n') - 2);
    CHECK(mentions(run({"deal", "--seed", "5", "--style", "continuous", "--json"}).out, code));
    CHECK(load_game(code) == read_game(dealt));

    const TempFolder folder;
    folder.write(code, kSpecBoard);
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(folder.path());
    CHECK(load_game(code) == game_of(kSpecBoard));
    std::filesystem::current_path(before);
}

TEST_CASE("scores and export serve any game, and a file's label stays text in CSV") {
    const TempFolder data;
    const std::string game = "puzzle: lights\nvariant: =1+1,\"x\"\nstart: 110/100/000\n";
    {
        Driver driver(data.path());
        drop_text(driver, game);
        driver.click(cell("a3"));
    }
    const auto print = [&](Rows words) {
        words.insert(words.end(), {"--game", "Lights", "--data-dir", data.path().string()});
        return run(words).out;
    };
    CHECK(print({"scores", "--csv"})
              .ends_with(
                  "\n1,\"'=1+1,\"\"x\"\"\",,0,0,0,0,true,0,0,2026-03-10,,false,false,false,1,false,true\n"));
    CHECK(print({"scores"}) == "      1  2026-03-10  =1+1,\"x\", cleared, own board\n");
    CHECK(print({"export"}) == game + "moves: a3\n");
    CHECK(mentions(
        print({"export", "--json"}),
        R"("seed":null,"start":"110/100/000","moves":["a3"],"redo":[],"over":true,"cleared":true})"));
    CHECK(run({"scores", "--game", "chess"}).status == 2);
}

TEST_CASE("No control character from a file's label is printed") {
    const TempFolder data;
    {
        Driver driver(data.path());
        drop_text(driver, "puzzle: lights\nvariant: a\x1b[2Jb\x7f\nstart: 110/100/000\n");
        driver.click(cell("a3"));
    }
    for (Rows words : {Rows{"scores"}, Rows{"scores", "--csv"}, Rows{"scores", "--json"}, Rows{"export"}}) {
        words.insert(words.end(), {"--game", "lights", "--data-dir", data.path().string()});
        CHECK(mentions(run(words).out, "a?[2Jb?"));
    }
}

}  // namespace fruitdrop::test

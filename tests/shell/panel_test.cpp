#include "support/catch.hpp"
#include "support/levels.hpp"
#include "support/other_games.hpp"

namespace fruitdrop::test {
namespace {

std::vector<std::string> ids_of(const Buttons& buttons) {
    std::vector<std::string> ids;
    for (const ui::Button& button : buttons) ids.push_back(button.id);
    return ids;
}

std::string deal_text(const std::string& game) {
    const auto is_it = [&](const GameEntry& entry) { return entry.type.name == game; };
    return std::ranges::find_if(cli::all_games(), is_it)->type.deal({}, 1)->text();
}

}  // namespace

TEST_CASE("A level's panel can be read without drawing it") {
    Driver driver(game_of(kSpecBoard));
    driver.screen().change_game(&Session::play_level, 102);
    driver.play(cell("c2"));
    driver.wait(1s);
    driver.send({.type = SDL_USEREVENT});
    const Panel& panel = driver.screen().panel();
    CHECK(panel.title == "Sandwich");
    CHECK(panel.score.figure == "25");
    REQUIRE(panel.goals.size() == 3);
    CHECK((panel.goals[0].star == Star::Won && panel.goals[1].star == Star::NotWon));
    CHECK(ids_of(panel.tools) == Rows{"undo", "hint"});
    CHECK(panel.note.words == driver.session().level()->lesson);
    CHECK_FALSE(panel.ending);

    driver.key(SDLK_SPACE);
    driver.key(SDLK_SPACE);
    CHECK(driver.ending().heading == "Three stars!");
}

TEST_CASE("Every board says in words what is under its cursor") {
    const auto [text, keys, words] = GENERATE(table<std::string, std::vector<SDL_Keycode>, std::string>({
        {"rules: fruitdrop\n3214\n1223\n4231", {SDLK_RIGHT}, "b1: bananas, a group of 4 for 16 points"},
        {"rules: fruitdrop\n3214\n1223\n4231", {SDLK_UP}, "a2: cherries, alone"},
        {"puzzle: marathon\nstart: 7", {SDLK_UP}, "a2: bananas, a group of 2 for 4 points"},
        {deal_text("lights"), {SDLK_UP}, "c3: light off"},
        {deal_text("slide"), {}, "row 2, column 2: the gap"},
        {deal_text("sudoku"), {SDLK_RIGHT}, "row 1, column 2: 2, given"},
        {deal_text("mahjong"), {SDLK_RIGHT}, "3 of bamboo, has no free partner"},
        {deal_text("conveyor"), {}, "lane 3: 0 on the paddle, 0 in the bin"},
    }));
    Driver driver(game_of("11\n22"));
    drop_text(driver, text);
    for (const SDL_Keycode key : keys) driver.key(key);
    CAPTURE(text);
    CHECK(driver.screen().view().cursor_words() == words);
}

}  // namespace fruitdrop::test

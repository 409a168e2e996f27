#include "engine/own_levels.hpp"
#include "games/fruitdrop/view/editor/editing.hpp"
#include "shell/pages/sharing.hpp"
#include "store/shelf_queries.hpp"
#include "support/catch.hpp"
#include "support/language.hpp"
#include "support/levels.hpp"
#include "support/other_games.hpp"
#include "ui/window.hpp"

namespace fruitdrop::test {
namespace {

constexpr const char* kOneHedgehog =
    "name: Undo\ngoal: rescue\ngoal: rescue in 1\ngoal: clear\n\n1&.\n123\n323";

const LevelParts& draft_in(Driver& driver) {
    return Editing(driver.context()).draft();
}

void drag(Driver& driver, Cell from, Cell to) {
    const auto send = [&](Uint32 type, ui::Point at) {
        driver.send({.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = at.x, .y = at.y}});
    };
    send(SDL_MOUSEBUTTONDOWN, driver.centre_of(from));
    driver.point(to);
    send(SDL_MOUSEBUTTONUP, driver.centre_of(to));
}

/// Sends each character as a keyboard does: the key first, and then its text.
void type_text(Driver& driver, std::string_view text) {
    for (const char letter : text) {
        driver.key(to_lower(letter));
        SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
        event.text.text[0] = letter;
        driver.send(event);
    }
}

std::vector<store::ShelvedLevel> shelf_of(Driver& driver) {
    let_store_finish(driver.profile());
    return driver.profile().store().read(store::shelved_levels);
}

/// Shares the draft under the name that it has.
void share_draft(Driver& driver) {
    driver.let_coach_think();
    driver.press("share");
    driver.key(SDLK_RETURN);
}

std::ptrdiff_t cards_on_show(Driver& driver) {
    driver.draw();
    return std::ranges::count_if(
        driver.controls(), [](const ui::Control& control) { return control.id().starts_with("item-"); });
}

}  // namespace

TEST_CASE("A level is painted, tested, named and shared, and a friend wins it and has it on the shelf") {
    const ui::Video clipboard;
    Driver maker(game_of(kSpecBoard), ui::kSmallestWindow);
    maker.keys({SDLK_HOME, SDLK_c, SDLK_e});
    drag(maker, cell("a1"), cell("f1"));
    maker.press("brush-2");
    drag(maker, cell("a2"), cell("f2"));
    maker.press("brush-hedgehog");
    maker.click(cell("c3"));
    CHECK(maker.session().game().move_count() == 3);
    maker.let_coach_think();
    CHECK(maker.shows("Fewest possible"));
    CHECK(maker.screen().panel().score.figure == "2");
    maker.press("suggest");
    CHECK(write_goals(draft_in(maker).goals) == Rows{"rescue", "clear", "rescue in 3"});

    maker.press("test");
    play(maker, "a1 a1");
    CHECK(maker.ending().stars == kMostStars);
    CHECK(solved_in(maker).empty());
    CHECK(shelf_of(maker).empty());
    maker.key(SDLK_e);
    maker.press("share");
    type_text(maker, "Mum's #1 level");
    maker.key(SDLK_RETURN);
    CHECK_FALSE(maker.settings().muted);
    CHECK(shelf_of(maker).at(0).is_made);

    const TempFolder data;
    {
        Driver receiver(data.path());
        receiver.key(SDLK_v, KMOD_LCTRL);
        CHECK(receiver.shows("Mum's #1 level"));
        CHECK(receiver.game().level_info().solution.empty());
        play(receiver, "a2 a1");
        CHECK(receiver.ending().has_crown);
        CHECK(receiver.ending().lead == "You won the crown!");
    }
    Driver receiver(data.path());
    const store::ShelvedLevel shelved = shelf_of(receiver).at(0);
    CHECK_FALSE(shelved.is_made);
    CHECK(solved_in(receiver).at(shelved.level) == store::LevelStars{kMostStars, 0, true});
    receiver.press("your-levels");
    receiver.press("item-0");
    CHECK(receiver.session().info().level == shelved.level);
    CHECK(receiver.game().is_untouched());
}

TEST_CASE("A draft is painted by keys, survives a restart with its undo, and is saved as a level file") {
    const TempFolder data;
    {
        Driver driver(data.path());
        turn_to(driver, DraftRules::kName);
        driver.keys({SDLK_RIGHT, SDLK_3, SDLK_RIGHT, SDLK_SPACE, SDLK_h, SDLK_UP, SDLK_SPACE, SDLK_z});
    }
    Driver driver(data.path());
    CHECK(write_grid(draft_in(driver).board).back() == ".33...");
    driver.key(SDLK_y);
    CHECK(draft_in(driver).board.board.at(cell("c2")) == 4);

    const LevelParts painted = draft_in(driver);
    driver.key(SDLK_n);
    driver.press("your-levels");
    driver.click_text("Draft");
    CHECK(draft_in(driver) == painted);

    driver.key(SDLK_s, KMOD_LCTRL);
    FruitGame saved = load_game(saved_files(driver.context()).at(0).string());
    for (const Cell move : saved.level_info().solution) saved.play(move);
    CHECK(GoalState(saved, saved.goals()).goals_met() == kMostStars);
}

TEST_CASE("The editor starts from any level, whose size and goals can then be changed") {
    Driver driver(game_of(kOneHedgehog), ui::kSmallestWindow);
    driver.keys({SDLK_e, SDLK_c, SDLK_LEFT, SDLK_RIGHT, SDLK_RIGHT});
    CHECK(write_grid(draft_in(driver).board) == Rows{"1&..", "123.", "323."});
    driver.click_text("no limit");
    driver.click_text("Clear the board");
    CHECK(write_goals(draft_in(driver).goals) == Rows{"rescue in 1", "rescue in 1", "group 5"});
    driver.key(SDLK_ESCAPE);
    driver.let_coach_think();
    CHECK(driver.shows("Cannot be won"));
}

TEST_CASE("The editor crosses a goal that cannot be met even alone, and no other") {
    const auto [level, crosses] = GENERATE(
        table<std::string, std::string>({{"goal: group 2\ngoal: clear\n12\n13", "-x"},
                                         {"goal: group 3\ngoal: clear\n12\n13", "xx"},
                                         // Either goal can be met, but they need different first moves.
                                         {"goal: group 3 in 1\ngoal: harvest 2 in 1\n11122\n34343", "--"}}));
    Driver driver(game_of(level), ui::kSmallestWindow);
    driver.key(SDLK_e);
    driver.let_coach_think();
    CHECK(driver.shows("Cannot be won"));
    std::string marks;
    for (const GoalLine& line : driver.screen().panel().goals) marks += line.is_missed ? 'x' : '-';
    CHECK(marks == crosses);
}

TEST_CASE("A draft with more edits than a file may hold goes on as a new one, and loses nothing", "[sweep]") {
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    const Editing editing(driver.context());
    Draft draft({}, resized(editing.draft(), {kLongestSide, kLongestSide}));
    for (std::uint64_t seed = 0; draft.text().size() <= kLargestFile / 4; ++seed)
        draft.play(edit_between(draft.position(), filled(draft.position(), seed)));
    editing.screen().change_game(&Session::open, std::make_unique<Draft>(draft));
    const LevelParts next = resized(draft.position(), {3, 3});
    editing.change_to(next);
    CHECK(editing.draft() == next);
    CHECK(driver.session().game().is_untouched());
    driver.key(SDLK_z);
    CHECK(editing.draft() == draft.position());
}

TEST_CASE("A received level stands on the shelf once, under its own name, until it is removed") {
    const InLanguage german("de");
    Driver driver(game_of(kOneHedgehog), ui::kSmallestWindow);
    CHECK(driver.screen().panel().title == "Undo");
    play(driver, "b1");
    drop_text(driver, "FD3-" + write_level_code(driver.game()).substr(5));
    CHECK(driver.game().move_count() == 1);
    drop_text(driver, replace_all(kOneHedgehog, "Undo", "Other"));
    CHECK(shelf_of(driver).size() == 1);
    driver.press("remove");
    driver.press("yes");
    CHECK(shelf_of(driver).empty());
    CHECK(solved_in(driver).size() == 1);
}

TEST_CASE("A level that is edited and shared again keeps one card, unless it gets a new name") {
    const ui::Video clipboard;
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    turn_to(driver, DraftRules::kName);
    drag(driver, cell("a1"), cell("f1"));
    share_draft(driver);
    const std::string first = shelf_of(driver).at(0).code;
    share_draft(driver);
    driver.key(SDLK_n);
    driver.press("your-levels");
    CHECK(cards_on_show(driver) == 1);

    driver.press("edit-0");
    drag(driver, cell("a2"), cell("f2"));
    share_draft(driver);
    driver.press("cancel");
    CHECK(shelf_of(driver).at(0).code == first);
    share_draft(driver);
    driver.press("yes");
    CHECK(shelf_of(driver).at(0).code != first);
    driver.press("your-levels");
    CHECK(cards_on_show(driver) == 1);

    driver.press("edit-0");
    drag(driver, cell("a3"), cell("f3"));
    driver.let_coach_think();
    driver.press("share");
    type_text(driver, "Second");
    driver.key(SDLK_RETURN);
    driver.press("your-levels");
    CHECK(cards_on_show(driver) == 2);
}

TEST_CASE("Before a level that cannot be won replaces another, the question says so") {
    const ui::Video clipboard;
    Driver driver(game_of("goal: clear\n11\n22"));
    driver.key(SDLK_e);
    share_draft(driver);
    const Editing editing(driver.context());
    LevelParts spoilt = editing.draft();
    spoilt.board.board = game_of("11\n23").board();
    editing.change_to(spoilt);
    share_draft(driver);
    CHECK(std::ranges::any_of(driver.texts(), [](const auto& drawn) {
        return drawn.text.starts_with("This level cannot be won. Your");
    }));
}

TEST_CASE("Home and Open call a draft a draft, and not by its number of edits") {
    Driver driver(game_of(kSpecBoard));
    turn_to(driver, DraftRules::kName);
    drag(driver, cell("a1"), cell("f1"));
    driver.key(SDLK_HOME);
    CHECK(driver.shows("Level editor · Draft"));
    driver.key(SDLK_o, KMOD_CTRL);
    CHECK(driver.shows("Draft · 2026-03-10"));
}

TEST_CASE("A card removes its level or its draft, after asking") {
    const ui::Video clipboard;
    Driver driver(game_of(kSpecBoard), ui::kSmallestWindow);
    turn_to(driver, DraftRules::kName);
    drag(driver, cell("a1"), cell("f1"));
    share_draft(driver);
    driver.key(SDLK_n);
    drag(driver, cell("a1"), cell("c1"));
    driver.press("your-levels");
    for (int cards = 2; cards > 0; --cards) {
        driver.press("remove-0");
        driver.press("cancel");
        CHECK(cards_on_show(driver) == cards);
        driver.press("remove-0");
        driver.press("yes");
        CHECK(cards_on_show(driver) == cards - 1);
        CHECK(shelf_of(driver).empty());
    }
    driver.key(SDLK_ESCAPE);
    CHECK(cards_on_show(driver) == 0);
}

TEST_CASE("A received level that cannot be won says so") {
    const auto [goals, warning] = GENERATE(table<std::string, std::string>(
        {{"goal: clear\n", "This level cannot be won."},
         {"goal: group 2\ngoal: clear\n",
          "This level cannot be won in full: its goals cannot all be met."}}));
    Driver driver(game_of(goals + "12\n13"), ui::kSmallestWindow);
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    while (driver.screen().panel().note.words.empty() && std::chrono::steady_clock::now() < deadline)
        driver.draw();
    CHECK(driver.screen().panel().note.words == warning);
}

}  // namespace fruitdrop::test

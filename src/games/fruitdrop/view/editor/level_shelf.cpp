#include "games/fruitdrop/view/editor/level_shelf.hpp"

#include "engine/own_levels.hpp"
#include "games/fruitdrop/formats/game_source.hpp"
#include "games/fruitdrop/view/board/fruit_board.hpp"
#include "games/fruitdrop/view/editor/editor_view.hpp"
#include "shell/pages/opening.hpp"
#include "shell/pages/shelf_page.hpp"
#include "shell/screen/game_buttons.hpp"
#include "shell/screen/question_page.hpp"
#include "store/game_queries.hpp"
#include "store/shelf_queries.hpp"

namespace fruitdrop {
namespace {

/// Draws the level's board, with a star beside it for each goal.
ui::Picture picture_with_stars(AppContext& context, const FruitGame& level, store::LevelStars stars) {
    return [&context, board = picture_of(context, level), goals = static_cast<int>(level.goals().size()),
            stars](ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box) {
        const int side = std::min(box.h / kMostStars, viewport.px(18, 34));
        const ui::Rect column = box.cut_right(side, viewport.px(ui::kTinyGap)).at_most({side, side * goals});
        board(painter, viewport, box);
        for (int goal = 0; goal < goals; ++goal)
            draw_result_star(painter, viewport.palette(), context.assets, column.row(goal, goals),
                             star_among(stars, goal + 1));
    };
}

ShelfItem item_for(AppContext& context, const store::ShelvedLevel& shelved, store::LevelStars stars) {
    ShelfItem item{{tr("Level"), tr("Cannot be read")},
                   [&context, code = shelved.code](const Variant& /*variant*/) {
                       open_text(context, context.games.front(), code);
                   }};
    try {
        const FruitGame level = read_game(shelved.code);
        const std::string& name = level.level_info().name;
        item.card = {name.empty() ? tr("Level") : name, shelved.is_made ? tr("Made by you") : tr("Received"),
                     picture_with_stars(context, level, stars)};
    } catch (const InputError&) {
        // The cause of the error is shown when the card is pressed.
    }
    return item;
}

ShelfItem item_for_draft(AppContext& context, const store::SavedGame& stored) {
    const GameEntry& editor = context.game_named(DraftRules::kName);
    ShelfItem item{{tr("Draft"), tr("Cannot be read")}, [&context, stored](const Variant& /*variant*/) {
                       GameScreen& screen = Editing(context).screen();
                       screen.change_game(&Session::resume, stored);
                   }};
    try {
        const std::unique_ptr<Game> draft = editor.type.read(stored.text, {});
        item.card = {draft->name().empty() ? tr("My level") : draft->name(), tr("Draft"),
                     editor.picture(context, *draft)};
    } catch (const InputError&) {
        // The session says that it has set the draft aside, when the card is pressed.
    }
    return item;
}

void ask_to_take_off_shelf(GameScreen& screen) {
    const auto take_off = [&screen, id = screen.session().info().level] {
        screen.context().profile.store().write("", store::take_off_shelf, id);
        screen.context().profile.store().commit();
        show_level_shelf(screen.context());
    };
    screen.context().show<QuestionPage>(Question{
        tr("Remove this level?"), tr("It leaves Your levels. Its code brings it back, with its stars."),
        tr("Remove it"), ui::Action::Delete, take_off});
}

void add_test_buttons(Panel& panel, GameScreen& screen) {
    AppContext& context = screen.context();
    const auto go_back = [&context] { context.screens.turn_to(Editing(context).screen()); };
    const ui::Button edit{"edit", tr("Back to editor"), kEditKey, go_back, true, screen.session().is_over()};
    panel.replace_button("new-game", edit);
    panel.offers.push_back(edit);
    panel.offers.back().shortcut = ui::Action::Back;
    panel.replace_button(
        "share", {"share", tr("Share"), ui::Action::Copy,
                  [&context, level = static_cast<const FruitGame&>(screen.session().game()).restarted()] {
                      Editing(context).share(level);
                  }});
    std::erase_if(panel.on_ending, [](const ui::Button& button) { return button.id == "scores"; });
}

}  // namespace

void show_level_shelf(AppContext& context) {
    using Items = std::vector<std::function<ShelfItem()>>;
    store::Store& store = context.profile.store();
    store.flush();
    const auto stars = store.read(store::solved_levels);
    const std::vector<store::ShelvedLevel> shelved = store.read(store::shelved_levels);
    Items all;
    Items made;
    Items received;
    Items drafts;
    for (const store::ShelvedLevel& level : shelved) {
        const store::LevelStars won =
            stars.contains(level.level) ? stars.at(level.level) : store::LevelStars{};
        (level.is_made ? made : received).push_back(all.emplace_back([&context, level, won] {
            return item_for(context, level, won);
        }));
    }
    for (const store::SavedGame& stored :
         store.read(store::unfinished_tries, std::string(DraftRules::kName), std::string(), 0))
        drafts.push_back(all.emplace_back([&context, stored] { return item_for_draft(context, stored); }));

    const auto shelf_of = [](std::string title, const Items& items) {
        return Shelf{.title = std::move(title),
                     .count = static_cast<int>(items.size()),
                     .item = [items](int index) { return items.begin()[index](); },
                     .when_empty = tr("Make a level, or copy a friend's level code and paste it here.")};
    };
    const auto make = [&context] { Editing(context).screen().change_game(&Session::deal_another); };
    context.show<ShelfPage>(
        context.main_screen(),
        Shelves{.title = tr("Your levels"),
                .all = {shelf_of(tr("All"), all), shelf_of(tr("Made by you"), made),
                        shelf_of(tr("Received"), received), shelf_of(tr("Drafts"), drafts)},
                .actions = {{"new-level", tr("New level"), ui::Action::NewGame, make},
                            {"paste-a-code", tr("Paste a code"), ui::Action::Paste,
                             [&context] { paste_game(context); }}}});
}

ui::Button level_shelf_button(AppContext& context) {
    return {
        .id = "your-levels", .label = tr("Your levels"), .press = [&context] { show_level_shelf(context); }};
}

Buttons own_level_cards(AppContext& context) {
    const auto count = static_cast<int>(context.profile.store().read(store::shelved_levels).size());
    return {
        card_button("make-a-level",
                    {tr("Make a level"), tr("Paint it, test it, share it"),
                     context.game_named(DraftRules::kName).sample_of(context, {})},
                    kEditKey, [&context] { context.screens.turn_to(Editing(context).screen()); }),
        card_button(
            "your-levels",
            {tr("Your levels"),
             count > 0 ? tr_count("{} level", "{} levels", count) : tr("Made by you, or sent by friends"),
             picture_with_stars(
                 context, read_game("goal: rescue\ngoal: smash\ngoal: clear\n..&..&..\n.%3355%.\n11*42244"),
                 {.unassisted = 2})},
            std::nullopt, [&context] { show_level_shelf(context); })};
}

void add_own_level_buttons(Panel& panel, GameScreen& screen) {
    AppContext& context = screen.context();
    const Session& session = screen.session();
    const int id = session.info().level;
    if (id == kTestedLevel) return add_test_buttons(panel, screen);
    panel.menu.push_back({"edit", tr("Edit a copy"), kEditKey, [&context, &session] {
                              Editing(context).start_from(draft_from(
                                  static_cast<const FruitGame&>(session.game()), session.level_info()));
                          }});
    if (id >= 0) return;

    // On the ending card, the way on from a puzzle is to share it, and from a shelved level the shelf.
    const bool is_puzzle = !is_shelf_id(id);
    const ui::Button home = is_puzzle ? request_button(context, "daily", tr("Calendar"), ui::Action::Daily)
                                      : level_shelf_button(context);
    panel.menu.push_back(home);
    if (!is_puzzle)
        panel.menu.push_back({.id = "remove", .label = tr("Remove it"), .press = [&screen] {
                                  ask_to_take_off_shelf(screen);
                              }});
    if (panel.on_ending.empty()) return;
    panel.replace_button("scores", home);
    std::erase_if(panel.on_ending, [](const ui::Button& button) { return button.id == "new-game"; });
    const auto onward = std::ranges::find(panel.on_ending, is_puzzle ? "share" : home.id, &ui::Button::id);
    onward->primary = session.is_won();
    std::rotate(panel.on_ending.begin() + 1, onward, onward + 1);
}

}  // namespace fruitdrop

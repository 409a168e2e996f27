#include "games/fruitdrop/view/editor/level_shelf.hpp"

#include "engine/own_levels.hpp"
#include "games/fruitdrop/formats/game_source.hpp"
#include "games/fruitdrop/formats/level_code.hpp"
#include "games/fruitdrop/view/board/fruit_board.hpp"
#include "games/fruitdrop/view/editor/editor_view.hpp"
#include "shell/pages/open_page.hpp"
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

/// A stored draft, with the code that sharing it would give. The code is empty if it has no goals yet.
struct StoredDraft {
    store::SavedGame stored;
    std::string code{};
};

std::vector<StoredDraft> stored_drafts(AppContext& context) {
    const GameType& editor = context.game_named(DraftRules::kName).type;
    std::vector<StoredDraft> drafts;
    context.profile.store().flush();
    for (const store::SavedGame& stored :
         context.profile.store().read(store::unfinished_tries, editor.name, std::string(), 0)) {
        drafts.push_back({stored});
        try {
            const FruitGame level = level_of_draft(position_of<DraftRules>(*editor.read(stored.text, {})));
            if (!level.goals().empty()) drafts.back().code = write_level_code(level, level.level_info());
        } catch (const InputError&) {
            // The draft's card says that it cannot be read.
        }
    }
    return drafts;
}

/// Goes on with the draft that the level was shared from, if it is still the same, so that no second one is
/// left.
void edit_shelved(AppContext& context, const std::string& code, const FruitGame& level) {
    const std::vector<StoredDraft> drafts = stored_drafts(context);
    const auto own = std::ranges::find(drafts, code, &StoredDraft::code);
    if (own != drafts.end()) return Editing(context).screen().change_game(&Session::resume, own->stored);
    Editing(context).start_from(draft_from(level, level.level_info()));
}

/// A draft that is the same as the level has no card of its own, and so goes with it.
void take_off_shelf(AppContext& context, int id) {
    store::Store& store = context.profile.store();
    const std::vector<StoredDraft> drafts = stored_drafts(context);
    for (const store::ShelvedLevel& level : store.read(store::shelved_levels)) {
        for (const StoredDraft& draft : drafts) {
            if (level.level == id && draft.code == level.code) delete_stored_game(context, draft.stored.id);
        }
    }
    store.write("", store::take_off_shelf, id);
    store.commit();
}

/// Asks before calling `remove`, and then shows the shelf as it has become.
void ask_to_remove(AppContext& context, const std::string& name, const std::string& cost,
                   const std::function<void()>& remove) {
    const bool is_on_shelf = dynamic_cast<const ShelfPage*>(context.screens.page()) != nullptr;
    const auto go_ahead = [&context, remove, is_on_shelf] {
        if (is_on_shelf) context.screens.pop();
        remove();
        show_level_shelf(context);
    };
    context.show<QuestionPage>(
        Question{tr("Remove “{}”?", name), cost, tr("Remove it"), ui::Action::Delete, go_ahead});
}

void ask_to_take_off_shelf(AppContext& context, const std::string& name, int id) {
    ask_to_remove(context, name, tr("It leaves Your levels. Its code brings it back, with its stars."),
                  [&context, id] { take_off_shelf(context, id); });
}

ui::Button remove_button(AppContext& context, const std::string& name, std::function<void()> press) {
    return as_icon({.id = "remove", .label = tr("Remove “{}”", name), .press = std::move(press)}, context,
                   "cross");
}

std::string title_of(const LevelInfo& level) {
    return level.name.empty() ? tr("Level") : level.name;
}

ShelfItem item_for(AppContext& context, const store::ShelvedLevel& shelved, store::LevelStars stars) {
    ShelfItem item{{tr("Level"), tr("Cannot be read")},
                   [&context, code = shelved.code](const Variant& /*variant*/) {
                       open_text(context, context.games.front(), code);
                   }};
    try {
        const FruitGame level = read_game(shelved.code);
        item.card = {title_of(level.level_info()), shelved.is_made ? tr("Made by you") : tr("Received"),
                     picture_with_stars(context, level, stars)};
        const auto edit = [&context, code = shelved.code, level] { edit_shelved(context, code, level); };
        item.actions.push_back(as_icon(
            {.id = "edit", .label = tr("Edit “{}”", item.card.title), .press = edit}, context, "pencil"));
    } catch (const InputError&) {
        // The cause of the error is shown when the card is pressed.
    }
    const auto ask = [&context, name = item.card.title, id = shelved.level] {
        ask_to_take_off_shelf(context, name, id);
    };
    item.actions.push_back(remove_button(context, item.card.title, ask));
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
    const auto ask = [&context, name = item.card.title, id = stored.id] {
        ask_to_remove(context, name, tr("This draft will be gone for good."),
                      [&context, id] { delete_stored_game(context, id); });
    };
    item.actions.push_back(remove_button(context, item.card.title, ask));
    return item;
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
    const std::vector<StoredDraft> stored = stored_drafts(context);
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
    for (const StoredDraft& draft : stored) {
        if (std::ranges::count(shelved, draft.code, &store::ShelvedLevel::code) == 0)
            drafts.push_back(
                all.emplace_back([&context, draft] { return item_for_draft(context, draft.stored); }));
    }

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
    return {card_button("make-a-level",
                        {tr("Make a level"), tr("Paint it, test it, share it"),
                         context.game_named(DraftRules::kName).sample_of(context, {})},
                        kEditKey, [&context] { context.screens.turn_to(Editing(context).screen()); }),
            card_button(
                "your-levels",
                {tr("Your levels"),
                 count > 0 ? tr_count("{} level", "{} levels", count) : tr("Made by you, or sent by friends"),
                 picture_of(context, read_game("..&..&..\n.%3355%.\n11*42244"))},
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
        panel.menu.push_back({.id = "remove", .label = tr("Remove it"), .press = [&context, &session, id] {
                                  ask_to_take_off_shelf(context, title_of(session.level_info()), id);
                              }});
    if (panel.on_ending.empty()) return;
    panel.replace_button("scores", home);
    std::erase_if(panel.on_ending, [](const ui::Button& button) { return button.id == "new-game"; });
    const auto onward = std::ranges::find(panel.on_ending, is_puzzle ? "share" : home.id, &ui::Button::id);
    onward->primary = session.is_won();
    std::rotate(panel.on_ending.begin() + 1, onward, onward + 1);
}

}  // namespace fruitdrop

#include "shell/pages/open_page.hpp"

#include <algorithm>
#include <utility>

#include "shell/art/picture_card.hpp"
#include "shell/pages/opening.hpp"
#include "shell/pages/sharing.hpp"
#include "shell/screen/attempt_words.hpp"
#include "shell/screen/game_buttons.hpp"
#include "shell/screen/question_page.hpp"
#include "store/game_queries.hpp"

namespace fruitdrop {
namespace {

constexpr int kCardsAtOnce = 6;

/// Throws an InputError if the game cannot be read.
PictureCard card_of(AppContext& context, const GameEntry& entry, const store::SavedGame& stored) {
    const std::unique_ptr<Game> game = entry.type.read(stored.text, {});
    std::string progress = attempt_progress(entry.type, *game, stored.info);
    if (game->is_over()) progress = tr("Finished") + " · " + progress;
    std::string title = attempt_title(entry.type, *game, stored.info);
    std::string occasion = stored.info.played_on;
    if (const std::optional<LevelPlace> place = find_level(entry.type.chapters(), stored.info.level)) {
        occasion = tr("Level {}", place->level + 1);
    } else if (!stored.info.daily.empty()) {
        title += " · " + entry.daily_title(game->origin().variant);
        occasion = stored.info.daily;
    }
    return {title, occasion.empty() ? progress : progress + " · " + occasion,
            entry.thumbnail_of(context, *game)};
}

}  // namespace

void delete_stored_game(AppContext& context, std::int64_t stored_id) {
    for (const auto& game : context.screens.games()) game->discard(stored_id);
    context.profile.store().write("", store::delete_game, stored_id);
    context.profile.store().commit();
}

void OpenPage::handle(const ui::Input& input, const ui::Viewport& viewport) {
    const auto* command = std::get_if<ui::Command>(&input);
    if (command == nullptr || command->action != ui::Action::Delete) return Page::handle(input, viewport);
    // The Delete buttons follow the cards among the controls, in the same order.
    const std::size_t place = form().focus().value_or(0) - first_card_;
    if (place < 2 * delete_buttons_.size()) delete_buttons_[place % delete_buttons_.size()].press();
}

void OpenPage::update() {
    if (store_has_changed()) show_list(list_, first_);
}

void OpenPage::show_list(List list, int first) {
    store::Store& store = context().profile.store();
    const std::vector<std::filesystem::path> files =
        list == List::Saved ? saved_files(context()) : std::vector<std::filesystem::path>();
    list_ = list;
    count_ = list == List::Saved ? static_cast<int>(files.size()) : store.read(store::played_game_count);
    first_ = std::min(first, std::max(0, count_ - 1) / kCardsAtOnce * kCardsAtOnce);
    cards_.clear();
    delete_buttons_.clear();
    if (list == List::Saved) {
        for (int index = first_; index < std::min(count_, first_ + kCardsAtOnce); ++index)
            add_card(files.begin()[index]);
    } else {
        for (const store::SavedGame& game : store.read(store::played_games, first_, kCardsAtOnce))
            add_card(game);
    }
}

void OpenPage::add_card(const store::SavedGame& stored) {
    PictureCard card{cut_short(stored.game, kLongestListedName), tr("Cannot be read")};
    std::function<void()> open = [this] { context().say(tr("A saved game could not be read")); };
    try {
        const GameEntry& entry = context().game_named(stored.game);
        card = card_of(context(), entry, stored);
        open = [this, &entry, stored] {
            context().screens.screen_of(entry).change_game(&Session::resume, stored);
        };
    } catch (const InputError&) {
        // The card stays, so that the player can delete it.
    }
    cards_.push_back(card_button(fmt::format("game-{}", stored.id), card, std::nullopt, open));
    const auto ask = [this, id = stored.id, card] { ask_to_delete(id, card); };
    delete_buttons_.push_back(
        as_icon({.id = fmt::format("delete-{}", stored.id), .label = tr("Delete it"), .press = ask},
                context(), "cross"));
}

void OpenPage::ask_to_delete(std::int64_t stored_id, const PictureCard& card) {
    context().show<QuestionPage>(Question{
        tr("Delete this game?"),
        card.title + " · " + card.detail + ". " + tr("Its moves will be gone. Your scores and stars stay."),
        tr("Delete it"), ui::Action::Delete,
        [&context = context(), stored_id] { delete_stored_game(context, stored_id); }});
}

void OpenPage::add_card(const std::filesystem::path& file) {
    PictureCard card{cut_short(file.stem().string(), kLongestListedName)};
    try {
        const auto [entry, game] = read_game_in(context(), file);
        card.detail = tr(entry.type.facts.title);
        if (entry.type.facts.measure != Measure::Seconds)
            card.detail += " · " + attempt_progress(entry.type, *game, {});
        card.picture = entry.thumbnail_of(context(), *game);
    } catch (const InputError&) {
        // The cause of the error is shown when the card is pressed.
        card.detail = tr("Cannot be read");
    }
    cards_.push_back(card_button("file-" + file.filename().string(), card, std::nullopt, [this, file] {
        open_dropped(context(), {file.string(), /*is_file=*/true});
    }));
}

void OpenPage::lay_out_body(ui::Rect body, const ui::Viewport& viewport) {
    using ui::Action;
    const auto save = [this] {
        save_game_file(context());
        show_list(List::Saved, 0);
    };
    const auto turn = [this](int by) { return [this, by] { show_list(list_, first_ + by); }; };

    // The cards come last, so that the other controls keep the focus when their number changes.
    const auto tab = [this](std::string id, std::string label, List list) {
        return ui::Button{.id = std::move(id),
                          .label = std::move(label),
                          .press = [this, list] { show_list(list, 0); },
                          .is_chosen = list == list_};
    };
    add_row(Buttons{tab("your-games", tr("Your games"), List::Recent),
                    tab("saved-files", tr("Saved files"), List::Saved),
                    {"previous", tr("Previous"), Action::Undo, turn(-kCardsAtOnce), first_ > 0},
                    {"next", tr("Next"), Action::Redo, turn(kCardsAtOnce), first_ + kCardsAtOnce < count_}},
            body.cut_top(viewport.px(ui::kRowHeight), gap(viewport)), viewport);
    Buttons actions{{"paste-a-game", tr("Paste a game"), Action::Paste, [this] { paste_game(context()); }},
                    {"copy-to-share", tr("Copy to share"), Action::Copy, [this] { copy_game(context()); }},
                    {"save-as-a-file", tr("Save as a file"), Action::Save, save}};
    if (!context().display.shares_files()) actions.push_back(choose_file_button(context()));
    add_row(actions, body.cut_bottom(viewport.px(ui::kRowHeight), gap(viewport)), viewport);
    first_card_ = form().size();
    if (std::exchange(is_new_, false)) form().set_focus(first_card_);
    cards_box_ = body;
    const int columns = viewport.is_tall() ? 2 : 3;
    const ui::Extent cells{columns, kCardsAtOnce / columns};
    add_grid(cards_, body, cells, gap(viewport));
    for (int index = 0; const ui::Button& button : delete_buttons_) {
        const int side = viewport.px(28, 40);
        form().add(
            body.cell(index++, cells, gap(viewport)).inset(viewport.px(4, 8)).cut_top(side).cut_right(side),
            button);
    }
}

void OpenPage::draw_body(ui::Painter& painter, const ui::Viewport& viewport) {
    if (!cards_.empty()) return;
    ui::draw_note(painter, viewport, cards_box_,
                  tr("Nothing has been saved yet. You can also drop a file on the window."),
                  {viewport.px(ui::kLabelText), viewport.palette().muted, ui::Align::Centre});
}

}  // namespace fruitdrop

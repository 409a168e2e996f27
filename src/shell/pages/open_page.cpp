#include "shell/pages/open_page.hpp"

#include <algorithm>
#include <utility>

#include "shell/art/picture_card.hpp"
#include "shell/pages/opening.hpp"
#include "shell/pages/sharing.hpp"
#include "shell/screen/attempt_words.hpp"
#include "store/queries.hpp"

namespace fruitdrop {
namespace {

constexpr int kCardsAtOnce = 6;

}  // namespace

void OpenPage::update() {
    if (store_has_changed()) show_list(list_, first_);
}

void OpenPage::show_list(List list, int first) {
    list_ = list;
    first_ = first;
    cards_.clear();
    const auto take = [&](const auto& items) {
        count_ = static_cast<int>(items.size());
        for (int index = first; index < std::min(count_, first + kCardsAtOnce); ++index)
            cards_.push_back(card_of(items.begin()[index]));
    };
    if (list == List::Saved) return take(saved_files(context()));
    std::vector<store::SavedGame> games =
        context().profile.store().read(store::load_games, store::kEveryGame, store::kAll);
    std::ranges::reverse(games);
    take(games);
}

ui::Button OpenPage::card_of(const store::SavedGame& stored) {
    try {
        const GameEntry& entry = context().game_named(stored.game);
        const std::unique_ptr<Game> game = entry.type.read(stored.text, {});
        const std::string progress = attempt_progress(entry.type, *game, stored.info);
        std::string title = attempt_title(entry.type, stored.info);
        std::string occasion = stored.info.played_on;
        if (const std::optional<LevelPlace> place = find_level(entry.type.chapters(), stored.info.level)) {
            occasion = tr("Level {}", place->level + 1);
        } else if (!stored.info.daily.empty()) {
            title += " · " + tr("Daily board");
            occasion = stored.info.daily;
        }
        const std::string detail = occasion.empty() ? progress : progress + " · " + occasion;
        return card_button(
            {title, detail, entry.likeness_of(context(), *game)}, std::nullopt,
            [this, &entry, stored] { context().screens.screen_of(entry).act(&Session::resume, stored); });
    } catch (const InputError&) {
        return card_button({stored.game, tr("Cannot be read")}, std::nullopt,
                           [this] { context().say(tr("A saved game could not be read")); });
    }
}

ui::Button OpenPage::card_of(const std::filesystem::path& file) {
    constexpr std::size_t kLongestName = 28;
    PictureCard card{cut_short(file.stem().string(), kLongestName)};
    try {
        const auto [entry, game] = read_game_in(context(), file);
        card.detail = tr(entry.type.facts.title);
        if (entry.type.facts.measure != Measure::Seconds)
            card.detail += " · " + attempt_progress(entry.type, *game, {});
        card.picture = entry.likeness_of(context(), *game);
    } catch (const InputError&) {
        // Pressing the card gives the cause.
        card.detail = tr("Cannot be read");
    }
    return card_button(card, std::nullopt, [this, file] {
        open_dropped(context(), {file.string(), /*is_file=*/true});
    });
}

void OpenPage::lay_out_body(ui::Rect body, const ui::Screen& screen) {
    using ui::Action;
    const auto save = [this] {
        save_game_file(context());
        show_list(List::Saved, 0);
    };
    const auto turn = [this](int by) { return [this, by] { show_list(list_, first_ + by); }; };

    // The cards come last, so that the other controls keep the focus when their number changes.
    const auto tab = [this](std::string label, List list) {
        return ui::Button{.label = std::move(label),
                          .press = [this, list] { show_list(list, 0); },
                          .primary = list == list_};
    };
    add_row(Buttons{tab(tr("Recent games"), List::Recent),
                    tab(tr("Saved files"), List::Saved),
                    {tr("Previous"), Action::Undo, turn(-kCardsAtOnce), first_ > 0},
                    {tr("Next"), Action::Redo, turn(kCardsAtOnce), first_ + kCardsAtOnce < count_}},
            body.cut_top(screen.px(ui::kRowHeight), gap(screen)), screen);
    add_row(Buttons{{tr("Paste a game"), Action::Paste, [this] { paste_game(context()); }},
                    {tr("Copy to share"), Action::Copy, [this] { copy_game(context()); }},
                    {tr("Save as a file"), Action::Save, save}},
            body.cut_bottom(screen.px(ui::kRowHeight), gap(screen)), screen);
    if (std::exchange(is_new_, false)) form().set_focus(form().size());
    cards_box_ = body;
    const int columns = screen.is_tall() ? 2 : 3;
    add_grid(cards_, body, {columns, kCardsAtOnce / columns}, gap(screen));
}

void OpenPage::draw_body(ui::Painter& painter, const ui::Screen& screen) {
    if (!cards_.empty()) return;
    ui::draw_note(painter, screen, cards_box_,
                  tr("Nothing has been saved yet. You can also drop a file on the window."),
                  {screen.px(ui::kLabelText), screen.palette().muted, ui::Align::Centre});
}

}  // namespace fruitdrop

#include "shell/pages/games_page.hpp"

#include "shell/art/picture_card.hpp"
#include "shell/screen/game_screen.hpp"
#include "store/progress_queries.hpp"

namespace fruitdrop {

std::vector<const GameEntry*> smaller_games(const AppContext& context) {
    std::vector<const GameEntry*> games;
    for (const GameEntry& entry : context.games.subspan(1)) {
        if (!entry.mode && entry.free_play_cards == nullptr) games.push_back(&entry);
    }
    return games;
}

GamesPage::GamesPage(AppContext& context) : Page(context, tr("More games"), {1020, 640}) {
    for (const GameEntry* entry : smaller_games(context)) {
        const int finished = context.profile.store().read(store::result_count, entry->type.name);
        const PictureCard card{
            tr(entry->type.facts.title),
            // A blank line keeps the titles of a row level.
            finished > 0 ? tr_count("{} game finished", "{} games finished", finished) : " ",
            entry->sample_of(context, {})};
        if (entry == &context.screens.game().entry()) form().set_focus(cards_.size());
        cards_.push_back(card_button(entry->type.name, card, std::nullopt, [&context, entry] {
            context.screens.turn_to(context.screens.screen_of(*entry));
        }));
    }
}

void GamesPage::lay_out_body(ui::Rect body, const ui::Viewport& viewport) {
    const int columns = viewport.is_tall() ? 2 : 3;
    const int rows = (static_cast<int>(cards_.size()) + columns - 1) / columns;
    add_grid(cards_, body, {columns, rows}, gap(viewport));
}

}  // namespace fruitdrop

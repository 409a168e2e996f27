#include "shell/pages/games_page.hpp"

#include "shell/screen/game_screen.hpp"

namespace fruitdrop {

GamesPage::GamesPage(AppContext& context) : Page(context, tr("More puzzles"), {1020, 640}) {
    // The main game takes the place of the one being played, so that the others keep theirs.
    for (const GameEntry& other : context.games.subspan(1)) {
        const GameEntry& entry = &other == &context.screens.game().entry() ? context.games.front() : other;
        cards_.push_back(
            {.label = tr(entry.type.facts.title),
             .press = [&context, &entry] { context.screens.turn_to(context.screens.screen_of(entry)); },
             .picture = entry.picture(context, {})});
    }
}

void GamesPage::lay_out_body(ui::Rect body, const ui::Screen& screen) {
    const int columns = screen.is_tall() ? 2 : 3;
    const int rows = (static_cast<int>(cards_.size()) + columns - 1) / columns;
    for (int index = 0; const ui::Button& card : cards_) {
        form().add(body.row(index / columns, rows, gap(screen)).column(index % columns, columns, gap(screen)),
                   card);
        ++index;
    }
}

}  // namespace fruitdrop

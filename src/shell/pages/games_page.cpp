#include "shell/pages/games_page.hpp"

#include "games/fruitdrop/view/menu.hpp"
#include "shell/puzzle_list.hpp"

namespace fruitdrop::app {

MorePuzzlesPage::MorePuzzlesPage(Shell& shell) : Page(shell, tr("More puzzles"), {1020, 640}) {
    const auto add = [&](const std::string& name, std::string title, ui::Picture picture) {
        cards_.push_back({.label = std::move(title),
                          .press = [&shell, name] { open_game(shell, name); },
                          .picture = std::move(picture)});
    };
    // Fruit Drop takes the place of the puzzle being played, so that the others keep theirs.
    for (const PuzzleEntry* puzzle : all_puzzles()) {
        if (puzzle->name == shell.scenes.game().name()) {
            add(store::kFruitDrop, "Fruit Drop",
                picture_of(shell, Game(DealOptions{.size = {6, 5}, .seed = 3})));
        } else {
            add(puzzle->name, tr(puzzle->title), puzzle->picture(shell, dealable({}, puzzle->options)));
        }
    }
}

void MorePuzzlesPage::arrange_body(ui::Rect body, const ui::Screen& screen) {
    const int columns = screen.is_tall() ? 2 : 3;
    const int rows = (static_cast<int>(cards_.size()) + columns - 1) / columns;
    for (int index = 0; const ui::Button& card : cards_) {
        form().add(body.row(index / columns, rows, gap(screen)).column(index % columns, columns, gap(screen)),
                   card);
        ++index;
    }
}

}  // namespace fruitdrop::app

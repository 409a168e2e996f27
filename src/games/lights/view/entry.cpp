#include "games/lights/view/entry.hpp"

#include "games/lights/view/lamps.hpp"
#include "games/lights/view/lights_view.hpp"

namespace fruitdrop::app {
namespace {

ui::Picture picture_of(Shell& shell, const lights::Position& position, std::optional<Cell> aim = {}) {
    return [&shell, position, aim](ui::Painter& painter, const ui::Screen& screen, ui::Rect box) {
        draw_lamps(painter, screen, shell, GridLayout(position.size, box, screen), position, {.aim = aim});
    };
}

Help help(Shell& shell) {
    const lights::Position start = lights::read_grid("0100\n1110\n0101\n0011");
    const lights::Position next = lights::Puzzle::after(start, {1, 2}).value();
    return {{{{picture_of(shell, start, Cell{1, 2}), tr("A press flips a light and the four beside it.")},
              {picture_of(shell, next, Cell{3, 0}), tr("At an edge or a corner, it flips fewer.")},
              {picture_of(shell, lights::Puzzle::after(next, {3, 0}).value()),
               tr("Put every light out to win.")}}},
            tr("Par is the fewest presses that can win. Their order never matters, and no light needs two."),
            {{tr("Arrows"), tr("Move the cursor")},
             {ui::key_label(ui::Action::Accept), tr("Press the light")},
             {key_labels(ui::Action::Undo, ui::Action::Redo), tr("Undo, redo")},
             {key_labels(ui::Action::Hint, ui::Action::Tool), tr("Hint, solution")}}};
}

}  // namespace

const PuzzleEntry& lights_entry() {
    static const PuzzleEntry entry =
        entry_for<LightsScene>({.title = translatable("Lights Out"),
                                .picture =
                                    [](Shell& shell, const Variant& variant) {
                                        return picture_of(shell, lights::Puzzle::deal(variant, 1));
                                    },
                                .help = help});
    return entry;
}

}  // namespace fruitdrop::app

#include "games/conveyor/view/entry.hpp"

#include "games/conveyor/view/conveyor_view.hpp"

namespace fruitdrop::app {
namespace {

ui::Picture picture_of(Shell& shell, const conveyor::Position& position) {
    return [machine = std::make_shared<Machine>(shell), position](ui::Painter& painter,
                                                                  const ui::Screen& screen, ui::Rect box) {
        machine->draw(painter, screen, GridLayout(kMachineSize, box, screen), position);
    };
}

conveyor::Position example() {
    conveyor::Position position{.belt = {{3, 1, 280}, {1, 3, 190}, {4, 2, 70}}, .paddle = 3, .stack = {2, 3}};
    for (const auto& [lane, kind] : {std::pair{0, 3}, {1, 2}, {1, 1}, {2, 1}, {2, 2}, {3, 3}, {3, 1}})
        position.bin.set({lane, conveyor::height_of(position.bin, lane)}, static_cast<Kind>(kind));
    return position;
}

Help help(Shell& shell) {
    conveyor::Position caught = example();
    while (!conveyor::tick(caught).caught) continue;
    const conveyor::Position dropped = conveyor::Puzzle::after(caught, {0, 3, conveyor::Act::Drop}).value();
    return {{{{picture_of(shell, example()), tr("Move the paddle to catch the fruit. It holds five.")},
              {picture_of(shell, caught), tr("Drop its bottom fruit, or turn that to the top.")},
              {picture_of(shell, dropped), tr("Three alike in any line vanish.")}}},
            tr("A column scores 50, a row 1000 and a diagonal 5000. Fruit that falls on a full lane ends the "
               "game."),
            {{tr("Arrows"), tr("Move; down drops, up turns")},
             {ui::key_label(ui::Action::Accept), tr("Drop")},
             {tr("Mouse"), tr("Left drops, right turns")},
             {ui::key_label(ui::Action::Pause), tr("Pause")}}};
}

}  // namespace

const PuzzleEntry& conveyor_entry() {
    static const PuzzleEntry entry = entry_for<ConveyorScene>(
        {.title = translatable("Conveyor"),
         .words = {{"start", translatable("First wave")},
                   {"gentle", translatable("Gentle")},
                   {"brisk", translatable("Brisk")},
                   {"frantic", translatable("Frantic")}},
         .picture = [](Shell& shell, const Variant& /*variant*/) { return picture_of(shell, example()); },
         .help = help});
    return entry;
}

}  // namespace fruitdrop::app

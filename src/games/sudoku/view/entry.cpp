#include "games/sudoku/view/entry.hpp"

#include "games/sudoku/files.hpp"
#include "games/sudoku/view/design_view.hpp"
#include "games/sudoku/view/sudoku_view.hpp"

namespace fruitdrop::app {
namespace {

using ui::Action;

ui::Picture picture_of(const Sheet& sheet) {
    return [sheet](ui::Painter& painter, const ui::Screen& screen, ui::Rect box) {
        draw_sheet(painter, screen, GridLayout(kSheetSize, box, screen), sheet);
    };
}

sudoku::Position example() {
    return sudoku::Puzzle::deal({"easy"}, 1);
}

Help play_help(Shell& /*shell*/) {
    const sudoku::Position start = example();
    const sudoku::Hint hint = sudoku::hint_for(start);
    return {{{{picture_of({.grid = start.grid, .givens = start.givens, .chosen = 40}),
               tr("Each row, column and box takes 1 to 9 once.")},
              {picture_of({.grid = start.grid,
                           .givens = start.givens,
                           .reasons = hint.deduction.reasons,
                           .targets = {hint.cell}}),
               tr("Find a cell that the others force.")},
              {picture_of({start.solution, start.givens}), tr("Fill the grid. There is only one way.")}}},
            tr("Pick a cell, then a digit. With the pencil on, or with Shift, it is a small note instead."),
            {{"1–9, 0", tr("Write, erase")},
             {ui::key_label(Action::Accept), tr("Go to the digit pad")},
             {key_labels(Action::Hint, Action::Tool), tr("Hint, pencil")},
             {ui::key_label(Action::OtherTool), tr("Note the cell's candidates")}}};
}

/// The upper band as given, and the rest still to type.
Sheet half_typed() {
    sudoku::Grid grid = example().givens;
    std::fill(grid.begin() + 40, grid.end(), 0);
    return {grid, grid, sudoku::candidates_of(grid), 40};
}

Help design_help(Shell& /*shell*/) {
    const sudoku::Position start = example();
    return {
        {{{picture_of(half_typed()), tr("Type the givens, with 0 for an empty cell.")},
          {picture_of({start.solution, half_typed().grid}), tr("Page through the solutions, and take one.")},
          {picture_of({start.givens, start.givens}), tr("Remove digits while one solution is left.")}}},
        tr("The menu saves, loads and copies the puzzle. With one solution, it can be played."),
        {{"1–9, 0", tr("Write and move on")},
         {ui::key_label(Action::Delete), tr("Remove the digit")},
         {key_labels(Action::Hint, Action::Rewind), tr("Next, previous solution")},
         {key_labels(Action::Tool, Action::Pause), tr("Take it, play it")}}};
}

std::vector<std::string> endings() {
    return {".sdk", ".sdm", ".ss"};
}

}  // namespace

const PuzzleEntry& sudoku_entry() {
    static const PuzzleEntry entry =
        entry_for<SudokuScene>({.title = translatable("Sudoku"),
                                .words = {{"expert", translatable("Expert")},
                                          {"marks", translatable("Pencil marks")},
                                          {"manual", translatable("By hand")},
                                          {"tidied", translatable("Cleared for you")},
                                          {"automatic", translatable("Filled and cleared")}},
                                .preferences = {{"marks", {"manual", "tidied", "automatic"}, "tidied"}},
                                .endings = endings(),
                                .recognises = sudoku::shows_itself,
                                .picture =
                                    [](Shell& /*shell*/, const Variant& variant) {
                                        const sudoku::Grid givens = sudoku::Puzzle::deal(variant, 1).givens;
                                        return picture_of({givens, givens});
                                    },
                                .help = play_help});
    return entry;
}

const PuzzleEntry& sudoku_design_entry() {
    static const PuzzleEntry entry = entry_for<DesignScene>(
        {.title = translatable("Sudoku designer"),
         .endings = endings(),
         .recognises = sudoku::shows_itself,
         .picture = [](Shell& /*shell*/, const Variant& /*variant*/) { return picture_of(half_typed()); },
         .help = design_help});
    return entry;
}

}  // namespace fruitdrop::app

#include "games/sudoku/type.hpp"
#include "games/sudoku/view/collections.hpp"
#include "games/sudoku/view/design_view.hpp"
#include "games/sudoku/view/pad_signs.hpp"
#include "games/sudoku/view/sudoku_view.hpp"
#include "shell/pages/choose_page.hpp"

namespace fruitdrop::sudoku {
namespace {

using ui::Action;

ui::Picture picture_of(const Sheet& sheet) {
    return [sheet](ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box) {
        draw_sheet(painter, viewport, GridLayout(kSheetSize, box, viewport), sheet);
    };
}

Position example() {
    return Rules::deal({"easy"}, 1);
}

Help play_help(AppContext& /*context*/) {
    const Position start = example();
    const Hint hint = hint_for(start);
    return {{{{picture_of({.grid = start.grid, .givens = start.givens, .chosen = 40}),
               tr("Each row, column and box takes 1 to 9 once.")},
              {picture_of({.grid = start.grid,
                           .givens = start.givens,
                           .reasons = hint.deduction.reasons,
                           .targets = {hint.cell}}),
               tr("Find a cell that the others force.")},
              {picture_of({start.solution, start.givens}), tr("Fill the grid. There is only one way.")}}},
            tr("Pick a cell and then a digit, or a digit and then its cells. With the pencil on, or with "
               "Shift, it is a small note."),
            {{tr("Arrows"), tr("Move the cursor")},
             {"1–9, 0", tr("Write, erase")},
             {ui::key_label(Action::Accept), tr("Go to the digit pad")},
             {key_labels(Action::Hint, kPencilKey) + ", " + ui::key_label(kCandidatesKey),
              tr("Hint, pencil, candidates")},
             {key_labels(kDigitFirstKey, kColorsKey), tr("Digit first, colours")}}};
}

/// Returns a sample puzzle of which only the upper half has been typed.
Sheet half_typed() {
    Grid grid = example().givens;
    std::fill(grid.begin() + 40, grid.end(), 0);
    return {grid, grid, candidates_of(grid), 40};
}

Help design_help(AppContext& /*context*/) {
    const Position start = example();
    return {
        {{{picture_of(half_typed()), tr("Type the givens, with 0 for an empty cell.")},
          {picture_of({start.solution, half_typed().grid}), tr("Page through the solutions, and take one.")},
          {picture_of({start.givens, start.givens}), tr("Remove digits while one solution is left.")}}},
        tr("A puzzle with one solution can be played. To save, load or copy it, choose Open on Home."),
        {{"1–9, 0", tr("Write and move on")},
         {ui::key_label(Action::Delete), tr("Remove the digit")},
         {key_labels(Action::Hint, Action::Rewind), tr("Next, previous solution")},
         {key_labels(kTakeSolutionKey, Action::Pause), tr("Take it, play it")},
         {ui::key_label(Action::NewGame), tr("Clear")}},
        tr("A to the pad, X solves, B goes back"),
        /*has_restart=*/false};
}

void choose(GameScreen& game) {
    place_in_collection(game).empty() ? game.context().show<ChoosePage>(game) : show_collections(game);
}

ui::Picture picture_of_game(AppContext& /*context*/, const Game& game) {
    return picture_of({position_of<Rules>(game).grid, position_of<Rules>(game).givens});
}

ui::Picture picture_of_design(AppContext& /*context*/, const Game& game) {
    return picture_of({position_of<Design>(game), position_of<Design>(game)});
}

ui::Picture sample_of_design(AppContext& /*context*/, const Variant& /*variant*/) {
    return picture_of(half_typed());
}

}  // namespace

}  // namespace fruitdrop::sudoku

namespace fruitdrop {

GameEntry sudoku_entry() {
    return {.type = sudoku::type(),
            .make_view = make_view<sudoku::SudokuView>,
            .picture = sudoku::picture_of_game,
            .help = sudoku::play_help,
            .words = {{"expert", translatable("Expert")},
                      {"marks", translatable("Pencil marks")},
                      {"manual", translatable("By hand")},
                      {"tidied", translatable("Erased once ruled out")},
                      {"automatic", translatable("Filled in and erased for you")}},
            .preferences = {{"marks", {"manual", "tidied", "automatic"}, "tidied"}},
            .choose = sudoku::choose};
}

GameEntry sudoku_design_entry() {
    return {.type = sudoku::design_type(),
            .make_view = make_view<sudoku::DesignView>,
            .picture = sudoku::picture_of_design,
            .help = sudoku::design_help,
            .sample = sudoku::sample_of_design};
}

}  // namespace fruitdrop

#include "games/sudoku/view/sudoku_view.hpp"

#include "games/sudoku/files.hpp"
#include "games/sudoku/view/entry.hpp"
#include "games/sudoku/view/hint_words.hpp"

namespace fruitdrop::app {

using sudoku::Edit;
using sudoku::Index;

SudokuScene::SudokuScene(Shell& shell) : SheetScene(shell, sudoku_entry()) {}

std::vector<ui::Button> SudokuScene::menu() {
    const auto design = [this] {
        const std::string givens = text_to_share();
        open_game(shell_, sudoku::Design::kName,
                  [&](GameScene& designer) { designer.open_text(givens, ""); });
    };
    std::vector<ui::Button> entries = SheetScene::menu();
    entries.insert(entries.begin() + 1,
                   {restart_button(), {tr("Open in the designer"), ui::Action::Review, design}});
    return entries;
}

std::string SudokuScene::text_to_share() const {
    return sudoku::write_line(position().givens);
}

void SudokuScene::show(const Change& change) {
    hint_.reset();
    if (change.move.empty()) return;
    const Edit& edit = change.move.front();
    choose(edit.cell);
    if (change.type != ChangeType::Moved) return;
    if (edit.type != Edit::Type::Write || edit.digit == 0) return shell_.sound("select");
    if (sudoku::conflicts(position().grid, edit.cell)) return shell_.sound("lone");

    flash(edit.cell);
    std::size_t units_done = 0;
    const auto is_settled = [&](Index cell) {
        return position().grid[cell] != 0 && !sudoku::conflicts(position().grid, cell);
    };
    for (const sudoku::Unit& unit : sudoku::kUnits) {
        if ((!is_over() && std::ranges::count(unit, edit.cell) == 0) ||
            !std::ranges::all_of(unit, is_settled))
            continue;
        ++units_done;
        const Cell from = cell_of_index(edit.cell);
        for (const Index cell : unit)
            flash(cell, std::abs(cell_of_index(cell).x - from.x) + std::abs(cell_of_index(cell).y - from.y));
    }
    shell_.sound(pop_sound(2 + 7 * units_done));
}

Sheet SudokuScene::sheet() const {
    Sheet sheet{position().grid, position().givens,
                marks_are_automatic() ? position().candidates() : position().marks};
    if (hint_) add_hint_to(sheet);
    return sheet;
}

void SudokuScene::add_hint_to(Sheet& sheet) const {
    const sudoku::Deduction& deduction = hint_->deduction;
    sheet.reasons = deduction.reasons;
    sheet.targets = {hint_->cell};
    if (hint_->type == sudoku::Hint::Type::WrongDigit || hint_->type == sudoku::Hint::Type::WrongStrike)
        sheet.mistake = hint_->cell;
    // Where the reasoning rests on candidates, they show whatever the player has pencilled.
    const sudoku::Candidates candidates = position().candidates();
    if (!deduction.strikes.empty() || candidates != sudoku::candidates_of(position().grid))
        sheet.marks = candidates;
    for (const auto [cell, digits] : deduction.strikes) {
        sheet.targets.push_back(cell);
        sheet.doomed[cell] = digits;
    }
}

void SudokuScene::enter(Index cell, sudoku::Digit digit, bool shifted) {
    sudoku::Edits edits{{cell, Edit::Type::Write, digit}};
    if (digit != 0 && pencil_ != shifted) {
        if (position().grid[cell] != 0) return shell_.sound("lone");
        edits.front().type = marks_are_automatic() ? Edit::Type::Strike : Edit::Type::Mark;
    } else if (preference("marks") == "tidied") {
        edits = sudoku::rewrite_and_tidy(position(), game().moves(), cell, digit);
    }
    if (!session().play(edits) && position().givens[cell] != 0) shell_.sound("lone");
}

void SudokuScene::mark_candidates() {
    if (!marks_are_automatic()) session().play(sudoku::mark_candidates(position(), chosen()));
}

void SudokuScene::hint() {
    form_.set_focus(std::nullopt);
    if (hint_) {
        session().play(sudoku::Edits(hint_->edits));
        return;
    }
    hint_ = sudoku::hint_for(position());
    ledger().note_hint();
    choose(hint_->cell);
    shell_.sound("select");
}

bool SudokuScene::handle_board_command(const ui::Command& command) {
    if (!hint_ || command.action != ui::Action::Accept || chosen() != hint_->cell)
        return SheetScene::handle_board_command(command);
    hint();
    return true;
}

std::array<ui::Button, 2> SudokuScene::tools() {
    ui::Button hint_or_follow = hint_button([this] { hint(); });
    if (hint_) hint_or_follow.label = tr("Do it");
    return {hint_or_follow,
            {pencil_ ? tr("Pencil on") : tr("Pencil off"), ui::Action::Tool, [this] { pencil_ = !pencil_; },
             true, pencil_}};
}

std::vector<ui::Button> SudokuScene::buttons() {
    std::vector<ui::Button> all = SheetScene::buttons();
    // Restart is in the menu.
    *std::ranges::find(all, ui::Action::Restart, &ui::Button::shortcut) = {
        tr("Candidates"), ui::Action::OtherTool, [this] { mark_candidates(); },
        !marks_are_automatic() && position().grid[chosen()] == 0};
    return all;
}

std::string SudokuScene::notice() const {
    return hint_ ? explain(*hint_) : "";
}

void SudokuScene::fill_in(ScoreCard& card, const ui::Palette& palette) const {
    const int cells = sudoku::kCells;
    const int empty = cells - sudoku::filled_count(position().grid);
    card.share = 1 - 1.0 * empty / (cells - sudoku::filled_count(position().givens));
    card.status = tr_count("{} cell to fill", "{} cells to fill", empty);
    if (empty > 0 || is_over()) return;
    card.note = tr("Some digits clash");
    card.note_color = palette.warning;
}

void SudokuScene::sum_up(Verdict& verdict, SummaryLine& line) const {
    const auto is_mistake = [&](const sudoku::Edits& edits) {
        const Edit& edit = edits.front();
        return edit.type == Edit::Type::Write && edit.digit != 0 &&
               edit.digit != position().solution[edit.cell];
    };
    const auto mistakes = std::ranges::count_if(game().moves(), is_mistake);
    verdict.stars = stars_for_count((mistakes > 0 ? 1 : 0) + (progress().how.used_hint ? 1 : 0), 0, 1);
    line = {tr("Mistakes"), std::to_string(mistakes)};
}

}  // namespace fruitdrop::app

#include "games/sudoku/view/sudoku_view.hpp"

#include "games/sudoku/files.hpp"
#include "shell/pages/sharing.hpp"

namespace fruitdrop::sudoku {

bool SudokuView::handle_command(const ui::Command& command) {
    if (!shows_answer() || command.action != ui::Action::Accept || editor_.chosen() != hint_->cell)
        return editor_.handle_command(command);
    follow_hint();
    return true;
}

void SudokuView::handle_pointer(const ui::Pointer& pointer, const ui::Screen& /*screen*/) {
    if (editor_.handle_pointer(pointer)) note_candidates();
}

void SudokuView::handle_digit(ui::Digit key) {
    const Index cell = editor_.chosen();
    const auto digit = static_cast<Digit>(key.value);
    Edits edits{{cell, Edit::Type::Write, digit}};
    if (digit != 0 && pencil_ != key.shifted) {
        if (position().grid[cell] != 0) return context_.sound("lone");
        edits.front().type = marks_are_automatic() ? Edit::Type::Strike : Edit::Type::Mark;
    } else if (preference("marks") == "tidied") {
        edits = rewrite_and_tidy(position(), game().moves(), cell, digit);
    }
    if (!screen_.play(Rules::write_move(edits)) && position().givens[cell] != 0) context_.sound("lone");
}

void SudokuView::note_candidates() {
    if (!marks_are_automatic())
        screen_.play(Rules::write_move(mark_candidates(position(), editor_.chosen())));
}

void SudokuView::follow_hint() {
    screen_.focus_on(std::nullopt);
    screen_.play(Rules::write_move(hint_->edits));
}

void SudokuView::show_hint() {
    if (!hint_) {
        hint_ = hint_for(position(), marks_on_show());
        hint_step_ = HintStep::Where;
        return;
    }
    const bool has_technique = hint_->type == Hint::Type::Deduction && hint_step_ == HintStep::Where;
    hint_step_ = has_technique ? HintStep::Technique : HintStep::Answer;
    if (shows_answer()) editor_.choose(hint_->cell);
}

void SudokuView::show(const Change& change) {
    hint_.reset();
    if (!change.is_within_game()) return;
    const Edit& edit = game().move_of(change)->front();
    editor_.choose(edit.cell);
    if (change.type != Change::Type::Moved) return;
    if (edit.type != Edit::Type::Write || edit.digit == 0) return context_.sound("select");
    if (conflicts(position().grid, edit.cell)) return context_.sound("lone");

    editor_.flash(edit.cell);
    std::size_t units_done = 0;
    const auto is_settled = [&](Index cell) {
        return position().grid[cell] != 0 && !conflicts(position().grid, cell);
    };
    for (const Unit& unit : kUnits) {
        if ((!game().is_over() && std::ranges::count(unit, edit.cell) == 0) ||
            !std::ranges::all_of(unit, is_settled))
            continue;
        ++units_done;
        const Cell from = cell_of_index(edit.cell);
        for (const Index cell : unit)
            editor_.flash(
                cell, std::abs(cell_of_index(cell).x - from.x) + std::abs(cell_of_index(cell).y - from.y));
    }
    context_.sound(pop_sound(2 + 7 * units_done));
}

void SudokuView::draw(ui::Painter& painter, const ui::Screen& screen) {
    Sheet sheet{position().grid, position().givens, marks_on_show()};
    if (hint_) show_on(sheet, *hint_, hint_step_);
    editor_.draw(painter, screen, sheet);
}

Buttons SudokuView::tools() {
    ui::Button hint = screen_.hint_button();
    if (hint_)
        hint.label =
            hint_->type == Hint::Type::Deduction && hint_step_ == HintStep::Where ? tr("How?") : tr("Answer");
    if (shows_answer()) {
        hint.label = tr("Do it");
        hint.press = [this] { follow_hint(); };
    }
    return {hint,
            {.label = pencil_ ? tr("Pencil on") : tr("Pencil off"),
             .shortcut = ui::Action::Tool,
             .press = [this] { pencil_ = !pencil_; },
             .primary = pencil_}};
}

/// During play, Restart is on the Choose page.
void SudokuView::adjust_buttons(Buttons& buttons) {
    if (game().is_over()) return;
    replace_button(buttons, ui::Action::Restart,
                   {tr("Candidates"), ui::Action::OtherTool, [this] { note_candidates(); },
                    !marks_are_automatic() && position().grid[editor_.chosen()] == 0});
}

void SudokuView::adjust_links(Buttons& links) {
    const auto design = [this] {
        // The designer shows the solution.
        screen_.session().note_help();
        open_text(context_, context_.game_named(Design::kName), write_line(position().givens));
    };
    links.insert(links.end(),
                 {screen_.restart_button(), {tr("Open in the designer"), ui::Action::Review, design}});
}

std::string SudokuView::notice() const {
    return hint_ ? explain(*hint_, hint_step_) : "";
}

void SudokuView::fill_in(ScoreCard& card, const ui::Palette& palette) const {
    const int cells = kCells;
    const int empty = cells - filled_count(position().grid);
    card.share = 1 - 1.0 * empty / (cells - filled_count(position().givens));
    card.status = tr_count("{} cell to fill", "{} cells to fill", empty);
    if (empty > 0 || game().is_over()) return;
    card.note = tr("Some digits clash");
    card.note_color = palette.warning;
}

void SudokuView::sum_up(Verdict& verdict, Summary& summary) const {
    const auto is_mistake = [&](const Edits& edits) {
        const Edit& edit = edits.front();
        return edit.type == Edit::Type::Write && edit.digit != 0 &&
               edit.digit != position().solution[edit.cell];
    };
    const auto mistakes = std::ranges::count_if(game().moves(), is_mistake);
    verdict.stars = stars_for_count((mistakes > 0 ? 1 : 0) + (session_.info().used_hint ? 1 : 0), 0, 1);
    summary.front() = {tr("Mistakes"), std::to_string(mistakes)};
}

}  // namespace fruitdrop::sudoku

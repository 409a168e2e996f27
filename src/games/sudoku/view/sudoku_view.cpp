#include "games/sudoku/view/sudoku_view.hpp"

#include "games/sudoku/files.hpp"
#include "games/sudoku/marks.hpp"
#include "games/sudoku/view/collections.hpp"
#include "games/sudoku/view/pad_signs.hpp"
#include "shell/pages/opening.hpp"
#include "shell/screen/game_buttons.hpp"

namespace fruitdrop::sudoku {

bool SudokuView::handle_command(const ui::Command& command) {
    using ui::Action;
    if (command.action == Action::Accept && shows_answer() && editor_.chosen() == hint_->cell) {
        follow_hint();
    } else if (command.action == Action::Accept && held_) {
        place_held();
    } else if (command.action == Action::Back && (holds_digits_ || colors_)) {
        hold_digits(false);
        colors_ = false;
    } else if (command.action == Action::Erase || command.action == Action::Delete) {
        enter({0});
    } else {
        has_chosen_cell_ = has_chosen_cell_ || ui::direction_of(command.action).has_value();
        return editor_.handle_command(command);
    }
    return true;
}

void SudokuView::handle_pointer(const ui::Pointer& pointer, const ui::Viewport& /*viewport*/) {
    if (editor_.handle_pointer(pointer)) return note_candidates();
    if (pointer.phase != ui::Pointer::Phase::Press || !grid().cell_at(pointer.at)) return;
    has_chosen_cell_ = true;
    if (held_) place_held();
}

void SudokuView::handle_digit(ui::Digit key) {
    if (!holds_digits_) return enter(key);
    held_ = static_cast<Digit>(key.value);
    context_.sound("select");
}

/// A digit that is picked while no cell could take it is meant to be placed by clicks.
void SudokuView::press_on_pad(Digit digit) {
    screen_.focus_on_board();
    if (held_ == digit) return hold_digits(false);
    const bool has_place = has_chosen_cell_ && (colors_ || position().givens[editor_.chosen()] == 0);
    if (!has_place && digit != 0) hold_digits(true);
    handle_digit({digit});
}

void SudokuView::hold_digits(bool holds) {
    if (std::exchange(holds_digits_, holds) == holds) return;
    held_.reset();
    if (!holds) context_.messages.dismiss(context_.now);
    if (holds && !std::exchange(has_explained_holding_, true))
        context_.say(tr("Digit first: pick a digit, then each cell that takes it."));
}

/// A second click on a cell takes the digit or the colour out again. A click on a given holds its digit.
void SudokuView::place_held() {
    const Index cell = editor_.chosen();
    if (!colors_ && position().givens[cell] != 0) return handle_digit({position().givens[cell]});
    const bool has_it =
        colors_ ? position().colors[cell] == held_ : position().grid[cell] == held_ && !pencil_;
    enter({has_it ? 0 : *held_});
}

void SudokuView::enter(ui::Digit key) {
    const Index cell = editor_.chosen();
    const auto digit = static_cast<Digit>(key.value);
    if (!colors_ && position().givens[cell] != 0) {
        context_.sound("lone");
        return context_.say(tr("This {} is given, and cannot be changed.", position().givens[cell]));
    }
    Edits edits{{cell, Edit::Type::Write, digit}};
    if (colors_) {
        edits.front().type = Edit::Type::Color;
    } else if (digit != 0 && pencil_ != key.shifted) {
        if (position().grid[cell] != 0) return context_.sound("lone");
        edits.front().type = marks_are_automatic() ? Edit::Type::Strike : Edit::Type::Mark;
    } else if (preference("marks") == "tidied") {
        edits = rewrite_and_tidy(position(), game().moves(), cell, digit);
    }
    screen_.play(Rules::write_move(edits));
}

void SudokuView::note_candidates() {
    if (!marks_are_automatic())
        screen_.play(Rules::write_move(mark_candidates(position(), editor_.chosen())));
}

void SudokuView::follow_hint() {
    screen_.focus_on_board();
    screen_.play(Rules::write_move(hint_->edits));
}

void SudokuView::show_hint() {
    if (!hint_) {
        hint_ = hint_for(position(), marks_on_show(), game().moves());
        hint_step_ = HintStep::Where;
        return;
    }
    const bool has_technique = hint_->type == Hint::Type::Deduction && hint_step_ == HintStep::Where;
    hint_step_ = has_technique ? HintStep::Technique : HintStep::Answer;
    if (shows_answer()) editor_.choose(hint_->cell);
}

void SudokuView::update() {
    const std::shared_ptr<const SourceFile> source = game().origin().source;
    if (source && std::exchange(source_, source) != source && game().is_untouched())
        go_on_with_collection(screen_);
    if (std::exchange(placed_attempt_, session_.attempt().id) != session_.attempt().id)
        place_ = place_in_collection(screen_);
}

void SudokuView::show(const Change& change) {
    hint_.reset();
    next_puzzle_ = game().is_over() ? next_in_collection(screen_) : std::nullopt;
    has_chosen_cell_ = change.is_within_game();
    if (!change.is_within_game()) {
        held_.reset();
        colors_ = false;
        return;
    }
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

void SudokuView::draw(ui::Painter& painter, const ui::Viewport& viewport) {
    Sheet sheet{position().grid, position().givens, marks_on_show()};
    sheet.colors = position().colors;
    if (!colors_ && !game().is_over()) sheet.held = held_.value_or(0);
    if (hint_) show_on(sheet, *hint_, hint_step_);
    editor_.draw(painter, viewport, sheet);
}

Buttons SudokuView::keypad() {
    Buttons keys = editor_.pad_keys();
    for (std::size_t number = 1; ui::Button & key : keys) {
        const auto digit = static_cast<Digit>(number++ % keys.size());
        key.press = [this, digit] { press_on_pad(digit); };
        key.is_chosen = held_ == digit;
        const auto left =
            static_cast<int>(std::ssize(kUnits.front()) - std::ranges::count(position().grid, digit));
        if (digit != 0) key.sign = colors_ ? color_sign(digit) : digit_sign(digit, left);
    }
    const auto toggle_colors = [this] {
        colors_ = !colors_;
        colors_ ? context_.say(tr("The digits now colour cells. Press this again to write."))
                : context_.messages.dismiss(context_.now);
        held_.reset();
    };
    keys.push_back({.id = "digit-first",
                    .label = tr("Digit first"),
                    .shortcut = kDigitFirstKey,
                    .press = [this] { hold_digits(!holds_digits_); },
                    .is_chosen = holds_digits_,
                    .sign = hold_sign(context_.assets)});
    keys.push_back({.id = "colors",
                    .label = tr("Colours"),
                    .shortcut = kColorsKey,
                    .press = toggle_colors,
                    .is_chosen = colors_,
                    .sign = palette_sign()});
    return keys;
}

ui::Button SudokuView::hint_button() {
    if (!hint_) return screen_.hint_button();
    if (!shows_answer()) {
        const bool has_reason = hint_->type == Hint::Type::Deduction && hint_step_ == HintStep::Where;
        return screen_.hint_button(has_reason ? tr("How?") : tr("Answer"));
    }
    ui::Button hint = screen_.hint_button(tr("Do it"));
    hint.press = [this] { follow_hint(); };
    return hint;
}

void SudokuView::add_buttons(Panel& panel) {
    panel.tools.push_back(hint_button());
    if (game().is_over() && next_puzzle_) {
        panel.replace_button("new-game",
                             {.id = "next-puzzle",
                              .label = tr("Next puzzle"),
                              .shortcut = ui::Action::NewGame,
                              .press = [this, next = *next_puzzle_] { play_puzzle(screen_, next); },
                              .primary = true});
    }
    panel.keypad = keypad();
    panel.offers = {{.id = "pencil",
                     .label = pencil_ ? tr("Pencil: on") : tr("Pencil: off"),
                     .shortcut = kPencilKey,
                     .press = [this] { pencil_ = !pencil_; },
                     .is_chosen = pencil_},
                    {"candidates", tr("Candidates"), kCandidatesKey, [this] { note_candidates(); },
                     !marks_are_automatic() && position().grid[editor_.chosen()] == 0}};
}

void SudokuView::add_links(Buttons& links) {
    const auto design = [this] {
        screen_.with_help(ui::Action::Review, [this] {
            open_text(context_, context_.game_named(Design::kName), write_line(position().givens));
        });
    };
    links.push_back({"designer", tr("Open in the designer"), ui::Action::Review, design});
    if (has_collections(screen_))
        links.insert(links.begin(), {"collections", tr("Collections"), ui::Action::Levels,
                                     [this] { show_collections(screen_); }});
}

void SudokuView::add_figures(ScoreCard& card) const {
    const int cells = kCells;
    const int empty = cells - filled_count(position().grid);
    card.share = 1 - 1.0 * empty / (cells - filled_count(position().givens));
    card.count = {tr("CELLS LEFT"), empty};
    card.status = tr_count("{} cell to fill", "{} cells to fill", empty);
    if (empty > 0 || game().is_over()) return;
    card.note = tr("Some digits clash");
    card.note_tone = Tone::Bad;
}

Panel SudokuView::panel() {
    Panel panel = BoardView::panel();
    if (!place_.empty()) panel.subtitle = place_;
    if (hint_) panel.note = {explain(*hint_, hint_step_), Tone::Highlight};
    add_figures(panel.score);
    add_links(panel.links);
    add_buttons(panel);
    return panel;
}

std::optional<Ending> SudokuView::ending() const {
    std::optional<Ending> ending = BoardView::ending();
    if (!ending) return ending;
    const auto is_mistake = [&](const Edits& edits) {
        const Edit& edit = edits.front();
        return edit.type == Edit::Type::Write && edit.digit != 0 &&
               edit.digit != position().solution[edit.cell];
    };
    const auto mistakes = std::ranges::count_if(game().moves(), is_mistake);
    ending->stars = stars_for_count((mistakes > 0 ? 1 : 0) + (session_.info().used_hint ? 1 : 0), 0, 1);
    ending->rows.push_back({tr("Mistakes"), std::to_string(mistakes)});
    return ending;
}

std::string SudokuView::cursor_words() const {
    return editor_.cursor_words({position().grid, position().givens, marks_on_show()});
}

}  // namespace fruitdrop::sudoku

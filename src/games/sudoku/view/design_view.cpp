#include "games/sudoku/view/design_view.hpp"

#include "games/sudoku/files.hpp"
#include "games/sudoku/generator.hpp"
#include "games/sudoku/solver.hpp"
#include "games/sudoku/view/entry.hpp"
#include "shell/pages/load_page.hpp"

namespace fruitdrop::app {
namespace {

using sudoku::Index;
using ui::Action;

constexpr std::size_t kMostSolutions = 1000;
constexpr const char* kEnding = ".sdk";

}  // namespace

DesignScene::DesignScene(Shell& shell)
    : SheetScene(shell, sudoku_design_entry()), solver_(shell.thinker, wake_the_loop) {}

std::vector<ui::Button> DesignScene::menu() {
    return {{tr("Load a saved puzzle"), Action::Load, [this] { shell_.show<LoadPage>(kEnding); }},
            earlier_game_button(),
            help_button(),
            fruit_drop_button()};
}

std::string DesignScene::text_to_share() const {
    return sudoku::write_line(position());
}

FileToSave DesignScene::file_to_save() const {
    return {"sudoku-", kEnding, sudoku::write_rows(position())};
}

void DesignScene::show(const Change& change) {
    solver_.forget();
    solutions_.reset();
    page_ = 0;
    if (change.move.size() != 1) return choose(0);
    const Index cell = change.move.front().cell;
    choose(cell);
    flash(cell);
    if (change.type == ChangeType::Moved)
        shell_.sound(sudoku::conflicts(position(), cell) ? "lone" : "select");
}

void DesignScene::update() {
    if (auto found = solver_.take()) solutions_ = std::move(found);
    if (solutions_ || solver_.is_busy()) return;
    solver_.ask([grid = position()](const std::stop_token& stop) {
        return sudoku::solutions(grid, kMostSolutions, stop);
    });
}

Sheet DesignScene::sheet() const {
    if (page_ > 0) return {solutions_->at(page_ - 1), position()};
    return {position(), position(), sudoku::candidates_of(position())};
}

/// The cursor moves on, so that a puzzle can be typed straight through.
void DesignScene::enter(Index cell, sudoku::Digit digit, bool /*shifted*/) {
    session().play({{cell, sudoku::Edit::Type::Write, digit}});
    choose(std::min(cell + 1, sudoku::kCells - 1));
}

bool DesignScene::handle_board_command(const ui::Command& command) {
    if (command.action != Action::Erase && command.action != Action::Delete)
        return SheetScene::handle_board_command(command);
    // On an empty cell, Backspace takes back what was typed last.
    if (command.action == Action::Erase && position()[chosen()] == 0 && chosen() > 0) choose(chosen() - 1);
    other_press();
    return true;
}

void DesignScene::take_solution() {
    sudoku::Edits edits;
    for (Index cell = 0; cell < sudoku::kCells; ++cell) {
        if (position()[cell] == 0)
            edits.push_back({cell, sudoku::Edit::Type::Write, solutions_->at(page_ - 1)[cell]});
    }
    session().play(edits);
}

void DesignScene::play_it() {
    const std::string givens = text_to_share();
    open_game(shell_, sudoku::Puzzle::kName, [&](GameScene& game) { game.open_text(givens, ""); });
}

std::array<ui::Button, 2> DesignScene::tools() {
    return {{{tr("One back"), Action::Rewind, [this] { --page_; }, page_ > 0},
             {page_ == 0 ? tr("Solve") : tr("Next one"), Action::Hint, [this] { ++page_; },
              page_ < solution_count(), true}}};
}

std::vector<ui::Button> DesignScene::buttons() {
    const bool has_room = std::cmp_less(sudoku::filled_count(position()), sudoku::kCells);
    const auto [previous, next] = tools();
    const auto [undo_button, redo_button] = history_buttons();
    return {previous,
            next,
            {tr("Take it"), Action::Tool, [this] { take_solution(); }, page_ > 0 && has_room},
            {tr("Play it"), Action::Pause, [this] { play_it(); }, solution_count() == 1 && has_room},
            undo_button,
            redo_button,
            {tr("Clear"), Action::NewGame, [this] { deal_another(); }, sudoku::filled_count(position()) > 0},
            menu_button()};
}

std::string DesignScene::subtitle() const {
    return tr("Type, paste or drop a puzzle");
}

std::string DesignScene::difficulty() const {
    const std::optional<sudoku::Technique> hardest = sudoku::hardest_needed(position());
    if (!hardest) return tr("Beyond expert");
    return sudoku_entry().word_for(
        sudoku::Puzzle::options().front().values.at(static_cast<std::size_t>(sudoku::level_of(*hardest))));
}

void DesignScene::fill_in(ScoreCard& card, const ui::Palette& palette) const {
    const int givens = sudoku::filled_count(position());
    card = {.caption = tr("SOLUTIONS"),
            .figure = "…",
            .share = givens / double{sudoku::kCells},
            .status = tr_count("{} given", "{} givens", givens),
            .note_color = palette.good};
    if (!solutions_) return;
    card.figure = solution_count() == kMostSolutions ? fmt::format("{}+", kMostSolutions)
                                                     : std::to_string(solution_count());
    if (solution_count() == 1) {
        card.note = difficulty();
    } else {
        card.note = solution_count() == 0 ? tr("No solution") : tr("Many solutions");
        card.note_color = palette.warning;
    }
    if (page_ > 0) card.status = tr("Solution {}", page_);
}

}  // namespace fruitdrop::app

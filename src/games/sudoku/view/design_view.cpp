#include "games/sudoku/view/design_view.hpp"

#include "engine/help.hpp"
#include "games/sudoku/files.hpp"
#include "games/sudoku/generator.hpp"
#include "games/sudoku/view/place_words.hpp"
#include "shell/pages/opening.hpp"
#include "shell/screen/game_buttons.hpp"

namespace fruitdrop::sudoku {
namespace {

using ui::Action;

/// A design that differs from a puzzle in only a few givens still gives most of its solution away.
bool has_most_of(const Grid& givens, const Grid& design) {
    int kept = 0;
    for (Index cell = 0; cell < kCells; ++cell)
        kept += givens[cell] != 0 && givens[cell] == design[cell] ? 1 : 0;
    return 3 * kept >= 2 * filled_count(givens);
}

}  // namespace

bool DesignView::handle_command(const ui::Command& command) {
    if (command.action != Action::Erase && command.action != Action::Delete)
        return editor_.handle_command(command);
    // On an empty cell, Backspace takes back what was typed last.
    const Index cell = editor_.chosen();
    if (command.action == Action::Erase && position()[cell] == 0 && cell > 0) editor_.choose(cell - 1);
    write(0);
    return true;
}

void DesignView::handle_pointer(const ui::Pointer& pointer, const ui::Viewport& /*viewport*/) {
    if (editor_.handle_pointer(pointer)) write(0);
}

/// The cursor moves on, so that a puzzle can be typed straight through.
void DesignView::handle_digit(ui::Digit key) {
    write(static_cast<Digit>(key.value));
    editor_.choose(std::min(editor_.chosen() + 1, kCells - 1));
}

void DesignView::take_solution() {
    Edits edits;
    for (Index cell = 0; cell < kCells; ++cell) {
        if (position()[cell] == 0)
            edits.push_back({cell, Edit::Type::Write, findings_->solutions.at(page_ - 1)[cell]});
    }
    screen_.play(Design::write_move(edits));
}

void DesignView::show(const Change& change) {
    page_ = 0;
    const Edits* edits = game_as<GameOf<Design>>().move_of(change);
    if (edits == nullptr || edits->size() != 1) return editor_.choose(0);
    const Index cell = edits->front().cell;
    editor_.choose(cell);
    editor_.flash(cell);
    if (change.type == Change::Type::Moved) context_.sound(conflicts(position(), cell) ? "lone" : "select");
}

void DesignView::update() {
    const Session& playing = context_.screens.screen_of(context_.game_named(Rules::kName)).session();
    const auto is_at_stake = [&](const Attempt& attempt) {
        const Position& puzzle = static_cast<const GameOf<Rules>&>(*attempt.game).start();
        const bool is_given_away = has_most_of(puzzle.givens, position()) ||
                                   (solution_count() == 1 && findings_->solutions.front() == puzzle.solution);
        return is_given_away && help_costs_a_best(context_.profile, playing.type(), attempt);
    };
    const auto found = std::ranges::find_if(playing.attempts(), is_at_stake);
    const auto key =
        found != playing.attempts().end() ? std::optional(found->game->board_key()) : std::nullopt;
    context_.needs_layout |= std::exchange(puzzle_at_stake_, key) != key;
}

void DesignView::show_next_solution() {
    const auto give = [this] {
        BoardHistory& boards = context_.profile.boards();
        if (puzzle_at_stake_) boards.mark_helped(*puzzle_at_stake_);
        if (page_ < solution_count()) boards.mark_helped(Rules::answer_key(findings_->solutions[page_++]));
    };
    puzzle_at_stake_ ? ask_before_help(context_, Action::Hint, give) : give();
}

void DesignView::add_buttons(Panel& panel) {
    const bool has_room = std::cmp_less(filled_count(position()), kCells);
    const auto play_it = [this] {
        open_text(context_, context_.game_named(Rules::kName), write_line(position()));
    };
    panel.tools.push_back(as_tool({.id = "solve",
                                   .label = page_ == 0 ? tr("Solve") : tr("Next one"),
                                   .shortcut = Action::Hint,
                                   .press = [this] { show_next_solution(); },
                                   .enabled = puzzle_at_stake_ || page_ < solution_count()},
                                  context_, "hint"));
    panel.offers = {
        {"one-back", tr("One back"), Action::Rewind, [this] { --page_; }, page_ > 0},
        {"take-it", tr("Take it"), kTakeSolutionKey, [this] { take_solution(); }, page_ > 0 && has_room},
        {"play-it", tr("Play it"), Action::Pause, play_it,
         solution_count() == 1 && has_room && !puzzle_at_stake_}};
    std::erase_if(panel.menu, [](const ui::Button& button) { return button.id == "restart"; });
    panel.replace_button(
        "new-game", {"clear", tr("Clear"), Action::NewGame,
                     [this] { screen_.change_game(&Session::deal_another); }, filled_count(position()) > 0});
}

void DesignView::draw(ui::Painter& painter, const ui::Viewport& viewport) {
    // The puzzle's clock is stopped while the designer is on show.
    if (puzzle_at_stake_) return draw_hidden_board(painter, viewport, grid().card());
    Sheet sheet = page_ > 0 ? Sheet{findings_->solutions.at(page_ - 1), position()}
                            : Sheet{position(), position(), candidates_of(position())};
    if (findings_ && findings_->dead_end) sheet.mistakes = findings_->dead_end->cells;
    editor_.draw(painter, viewport, sheet);
}

std::string DesignView::why_no_solution() const {
    if (!findings_ || !findings_->dead_end) return "";
    const DeadEnd& end = *findings_->dead_end;
    switch (end.type) {
        case DeadEnd::Type::Clash: return tr("No solution: the red digits clash.");
        case DeadEnd::Type::NoDigit:
            return tr("No solution: no digit fits the red cell ({}).", cell_in_words(end.cells.front()));
        case DeadEnd::Type::NoPlace:
            return tr("No solution: the {} has no place left {}.", end.digit, in_unit(end.unit));
        default:
            return end.cells.empty() ? tr("No solution. More than one digit has to go.")
                                     : tr("No solution. Removing any one red digit makes it solvable.");
    }
}

std::string DesignView::difficulty() const {
    if (!findings_->hardest) return tr("Beyond expert");
    const auto index = static_cast<std::size_t>(difficulty_of(*findings_->hardest));
    return context_.game_named(Rules::kName).word_for(Rules::options().front().values.at(index));
}

void DesignView::add_figures(ScoreCard& card) const {
    const int givens = filled_count(position());
    card = {.caption = tr("SOLUTIONS"),
            .figure = "…",
            .share = givens / double{kCells},
            .status = page_ > 0 ? tr("Solution {}", page_) : tr_count("{} given", "{} givens", givens),
            .note_tone = Tone::Good};
    if (!findings_ || puzzle_at_stake_) return;
    card.figure =
        std::to_string(solution_count()) + (solution_count() == DesignAdvisor::kMostSolutions ? "+" : "");
    if (solution_count() == 1) {
        card.note = difficulty();
    } else {
        card.note = solution_count() == 0 ? tr("No solution") : tr("Many solutions");
        card.note_tone = Tone::Bad;
    }
}

Panel DesignView::panel() {
    Panel panel = BoardView::panel();
    panel.subtitle = tr("Type, paste or drop a puzzle");
    panel.note = {puzzle_at_stake_ ? tr("You are playing this puzzle, so Solve counts as help.")
                                   : why_no_solution()};
    add_figures(panel.score);
    panel.keypad = editor_.pad_keys();
    panel.links.clear();
    add_buttons(panel);
    return panel;
}

std::string DesignView::cursor_words() const {
    return puzzle_at_stake_ ? "" : editor_.cursor_words({position()});
}

}  // namespace fruitdrop::sudoku

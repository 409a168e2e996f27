#include "games/fruitdrop/view/analysis/analysis_page.hpp"

#include <algorithm>

#include "games/fruitdrop/view/analysis/summary_note.hpp"

namespace fruitdrop {
namespace {

/// The pause between the moves of a line is long enough to read why the next is played.
constexpr ui::Time kBetweenLineMoves{1500};

}  // namespace

// The page lies straight on the painting, and so draws its own title on a card.
AnalysisPage::AnalysisPage(AppContext& context, GameScreen& played)
    : Page(context, "", {1240, 1300}),
      analysis_(static_cast<const FruitGame&>(played.session().game()), played.session().goals(),
                played.advisor_as<Coach>().found_par(), wake_the_loop,
                played.session().level_info().solution),
      advised_(kind_advised_by(played.advisor_as<Coach>())) {
    show_summary();
}

void AnalysisPage::handle(const ui::Input& input, const ui::Viewport& viewport) {
    if (const auto* command = std::get_if<ui::Command>(&input);
        command != nullptr && handle_command(*command))
        return;
    const auto* pointer = std::get_if<ui::Pointer>(&input);
    if (!form().handle(input, viewport) && pointer != nullptr)
        board_.handle_pointer(*pointer, viewport, analysis_.shown());
}

/// With no control in focus, keys go to the board. Back first leaves the board, a practice or a branch.
bool AnalysisPage::handle_command(const ui::Command& command) {
    using ui::Action;
    if (command.action == Action::Back && (practice_ || analysis_.branch_length() > 0 || !form().focus())) {
        is_browsing() ? seek(analysis_.place()) : show_summary();
        form().set_focus(kMainButton);
        return true;
    }
    if (form().focus() == kMainButton && !practice_ &&
        (command.action == Action::Left || command.action == Action::Right)) {
        step(command.action == Action::Right ? Change::Type::Moved : Change::Type::Undone);
        return true;
    }
    for (const ui::Button& button : keyed_buttons()) {
        if (button.shortcut != command.action) continue;
        if (button.enabled) button.press();
        return true;
    }
    return !form().focus() && board_.handle_command(command, analysis_.shown());
}

bool AnalysisPage::play(Cell cell) {
    if (!(practice_ ? practice_->attempt(cell) : analysis_.play(cell))) return false;
    next_step_ = ui::kNever;
    summary_.reset();
    animate(Change::Type::Moved);
    return true;
}

void AnalysisPage::animate(Change::Type change) {
    board_.show(change, analysis_.shown().report_of({change}), analysis_.shown());
}

void AnalysisPage::show_jump() {
    next_step_ = ui::kNever;
    animate(Change::Type::WentBack);
}

void AnalysisPage::seek(std::size_t moves) {
    summary_.reset();
    practice_.reset();
    analysis_.seek(moves);
    show_jump();
}

void AnalysisPage::step(Change::Type way) {
    // The first step only leaves the summary or the practice, since the move on screen has not been judged.
    if (!is_browsing()) return seek(analysis_.place());
    next_step_ = ui::kNever;
    if (way == Change::Type::Moved ? analysis_.step_on() : analysis_.step_back()) animate(way);
}

/// From the summary, the line is the best game, which its figures are about.
void AnalysisPage::watch_line() {
    if (summary_ && analysis_.goals().empty()) seek(0);
    next_step_ = is_watching() ? ui::kNever : context().now;
    summary_.reset();
    practice_.reset();
}

void AnalysisPage::show_summary() {
    practice_.reset();
    analysis_.catch_up();
    summary_ = sum_up(analysis_, advised_, kind_names_of(context().theme()));
    show_jump();
}

void AnalysisPage::start_practice() {
    analysis_.catch_up();
    if (analysis_.review().lessons.empty()) return show_summary();
    summary_.reset();
    practice_.emplace(analysis_);
    show_jump();
    form().set_focus(std::nullopt);
}

void AnalysisPage::continue_practice() {
    practice_->shows_answer() ? practice_->go_on() : practice_->show_answer();
    form().set_focus(practice_->takes_a_move() ? std::nullopt : std::optional(kMainButton));
    if (practice_->state() != Practice::State::Done) return show_jump();
    context().say(tr("You found {} of {}", practice_->found_count(), practice_->count()));
    has_practised_ = true;
    show_summary();
}

/// A try is judged only after its animation has ended.
void AnalysisPage::judge_try() {
    if (!practice_ || context().now < board_.seen_at() || !practice_->judge()) return;
    context().sound(practice_->state() == Practice::State::Found ? "star2" : "lone");
    animate(Change::Type::Undone);
    form().set_focus(kMainButton);
    context().needs_layout = true;
}

void AnalysisPage::update() {
    const bool was_waiting = analysis_.review().positions.empty();
    if (analysis_.poll_results()) {
        if (was_waiting && summary_) show_summary();
        context().needs_layout = true;
    }
    if (is_browsing() && !is_watching() && analysis_.catch_up()) context().needs_layout = true;
    judge_try();
    if (context().now < next_step_) return;
    const bool has_moved = analysis_.play_best();
    if (has_moved) animate(Change::Type::Moved);
    next_step_ =
        has_moved ? context().now + kBetweenLineMoves * 100 / context().settings().speed_percent : ui::kNever;
    context().needs_layout = true;
}

ui::Time AnalysisPage::next_change() const {
    return std::min(next_step_, board_.next_change());
}

void AnalysisPage::draw_body(ui::Painter& painter, const ui::Viewport& viewport) {
    board_.draw(painter, viewport.for_board(), analysis_.shown(),
                {.is_live = takes_a_move() && !is_watching(), .has_focus = !form().focus()}, note_.marks);
    draw_analysis_note(painter, viewport, context(), layout_, note_);
    board_.draw_effects(painter, viewport);
}

}  // namespace fruitdrop

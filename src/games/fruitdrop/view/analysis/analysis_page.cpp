#include "games/fruitdrop/view/analysis/analysis_page.hpp"

#include <algorithm>

#include "games/fruitdrop/review/review_words.hpp"
#include "shell/pages/strategy_page.hpp"

namespace fruitdrop {
namespace {

constexpr ui::Action kPracticeKey = ui::Action::KeyT;
constexpr ui::Action kNextMistakeKey = ui::Action::KeyE;

/// The pause between the moves of a line is long enough to read why the next is played.
constexpr ui::Time kBetweenLineMoves{1500};

}  // namespace

AnalysisPage::AnalysisPage(AppContext& context, GameScreen& played)
    : Page(context, tr("Analysis"), {1130, 1000}),
      analysis_(static_cast<const FruitGame&>(played.session().game()), played.session().goals(),
                played.advisor_as<Coach>().found_par(), wake_the_loop) {}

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
    if (command.action == ui::Action::Back &&
        (practice_ || analysis_.branch_length() > 0 || !form().focus())) {
        seek(analysis_.place());
        form().set_focus(0);
        return true;
    }
    return !form().focus() && board_.handle_command(command, analysis_.shown());
}

bool AnalysisPage::play(Cell cell) {
    if (practice_ && practice_->state() == Practice::State::Done) practice_.reset();
    if (!(practice_ ? practice_->attempt(cell) : analysis_.play(cell))) return false;
    next_step_ = ui::kNever;
    is_summary_ = false;
    animate(Change::Type::Moved);
    return true;
}

void AnalysisPage::animate(Change::Type change) {
    board_.show(change, analysis_.shown().report_of({change}), analysis_.shown());
}

void AnalysisPage::show_jump() {
    next_step_ = ui::kNever;
    is_summary_ = false;
    animate(Change::Type::WentBack);
}

void AnalysisPage::seek(std::size_t moves) {
    practice_.reset();
    analysis_.seek(moves);
    show_jump();
}

void AnalysisPage::step(Change::Type way) {
    // The first step only leaves the summary, since the first move has not been shown yet.
    if (is_summary_ || practice_) return seek(analysis_.place());
    next_step_ = ui::kNever;
    if (way == Change::Type::Moved ? analysis_.step_on() : analysis_.step_back()) animate(way);
}

void AnalysisPage::watch_line() {
    next_step_ = is_watching() ? ui::kNever : context().now;
    is_summary_ = false;
    practice_.reset();
}

void AnalysisPage::start_practice() {
    practice_.emplace(analysis_);
    show_jump();
    form().set_focus(std::nullopt);
}

void AnalysisPage::update() {
    if (analysis_.poll_results()) context().needs_layout = true;
    if (analysis_.review().is_complete && reasons_.empty())
        reasons_ = reasons_in(analysis_.game(), analysis_.review(), analysis_.goals(),
                              kind_names_of(context().theme()));

    // A try is judged only after its animation has ended.
    if (practice_ && context().now >= board_.seen_at() && practice_->judge()) {
        const bool is_found = practice_->state() == Practice::State::Found;
        context().sound(is_found ? "star2" : "lone");
        is_found ? form().set_focus(1) : animate(Change::Type::Undone);
        context().needs_layout = true;
    }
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

ui::Button AnalysisPage::main_button() {
    using State = Practice::State;
    const auto button = [](std::string label, ui::Action key, std::function<void()> press,
                           bool enabled = true) {
        return ui::Button{.id = "main",
                          .label = std::move(label),
                          .shortcut = key,
                          .press = std::move(press),
                          .enabled = enabled,
                          .primary = true};
    };
    const auto then = [this](void (Practice::*act)()) {
        return [this, act] {
            (*practice_.*act)();
            show_jump();
            form().set_focus(practice_->takes_a_move() ? std::nullopt : std::optional<std::size_t>(1));
        };
    };
    if (practice_ && (practice_->state() == State::Found || practice_->state() == State::Shown))
        return button(practice_->number() < practice_->count() ? tr("On to the next") : tr("Finish"),
                      ui::Action::NewGame, then(&Practice::go_on));
    if (practice_ && practice_->state() != State::Done)
        return button(tr("Show the answer"), ui::Action::Hint, then(&Practice::show_answer));
    if (analysis_.branch_length() > 0)
        return button(tr("Back to your game"), ui::Action::PreviousGame, [this] { seek(analysis_.place()); });
    return button(
        tr("Learn from your mistakes"), kPracticeKey, [this] { start_practice(); },
        !analysis_.review().blamed_moves().empty());
}

ui::Button AnalysisPage::jump_button(bool onward) {
    std::optional<std::size_t> target;
    for (const std::size_t move : analysis_.review().blamed_moves()) {
        const bool is_ahead = move > analysis_.place() || is_summary_;
        if (onward ? is_ahead && !target : move < analysis_.place()) target = move;
    }
    return {.id = onward ? "next-mistake" : "previous-mistake",
            .label = onward ? tr("Mistake") + " »" : "« " + tr("Mistake"),
            .shortcut = onward ? kNextMistakeKey : ui::Action::Rewind,
            .press = [this, target] { seek(*target); },
            .enabled = target.has_value(),
            .hides_key_if_narrow = true};
}

void AnalysisPage::lay_out_body(ui::Rect body, const ui::Viewport& viewport) {
    using ui::Action;
    layout_ = lay_out_analysis(body, viewport);
    grid_ = fruit_grid(analysis_.shown(), layout_.board, viewport);
    const KindNames names = kind_names_of(context().theme());
    if (practice_) {
        note_ = note_on_practice(*practice_, analysis_, reasons_, names);
    } else {
        note_ = is_summary_ ? note_on_game(analysis_, names) : note_on_position(analysis_, reasons_, names);
    }

    form().add(
        layout_.chart,
        ui::Slider{.id = "move",
                   .label = tr("Move"),
                   .value = static_cast<int>(analysis_.place()),
                   .most = static_cast<int>(analysis_.game().move_count()),
                   .set = [this](int move) { seek(static_cast<std::size_t>(move)); },
                   .face = [this](ui::Painter& painter, const ui::Viewport& drawn_on,
                                  ui::Rect card) { draw_review_chart(painter, drawn_on, card, analysis_); }});
    form().add(layout_.main_button, main_button());
    const Evaluation* here = analysis_.evaluation();
    const auto try_a_move = [this] {
        form().set_focus(std::nullopt);
        board_.show_cursor();
    };
    add_row(Buttons{{"best-line", is_watching() ? tr("Pause") : tr("Best line"), Action::Review,
                     [this] { watch_line(); },
                     here != nullptr && !here->line.empty() && !(practice_ && practice_->takes_a_move())},
                    {"try-a-move", tr("Try a move"), Action::Pause, try_a_move,
                     takes_a_move() && !analysis_.shown().is_over()}},
            layout_.line_buttons, viewport);
    form().add(layout_.steps[0], jump_button(/*onward=*/false));
    form().add(layout_.steps[1], ui::Button{.id = "step-back",
                                            .label = tr("Step back"),
                                            .shortcut = Action::Undo,
                                            .press = [this] { step(Change::Type::Undone); },
                                            .hides_key_if_narrow = true,
                                            .symbol = "‹"});
    form().add(layout_.steps[2], ui::Button{.id = "step-on",
                                            .label = tr("Step on"),
                                            .shortcut = Action::Redo,
                                            .press = [this] { step(Change::Type::Moved); },
                                            .hides_key_if_narrow = true,
                                            .symbol = "›"});
    form().add(layout_.steps[3], jump_button(/*onward=*/true));
    add_to_header(strategy_button(context(), context().games.front()), viewport);
}

void AnalysisPage::draw_body(ui::Painter& painter, const ui::Viewport& viewport) {
    board_.draw(painter, viewport, analysis_.shown(),
                {.is_live = takes_a_move() && !is_watching(), .has_focus = !form().focus()}, note_.marks);
    draw_analysis_note(painter, viewport, layout_, note_);
}

}  // namespace fruitdrop

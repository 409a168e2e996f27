// The part of AnalysisPage that lays it out and chooses its buttons.
#include "games/fruitdrop/view/analysis/analysis_page.hpp"
#include "games/fruitdrop/view/analysis/move_notes.hpp"
#include "shell/pages/strategy_page.hpp"

namespace fruitdrop {

ui::Button AnalysisPage::retry_button() {
    const std::size_t count = analysis_.review().lessons.size();
    return {"retry", count == 1 ? tr("Retry the costliest move") : tr("Retry the costliest moves"),
            ui::Action::KeyT, [this] { start_practice(); }, count > 0};
}

ui::Button AnalysisPage::jump_button(bool onward) {
    std::optional<std::size_t> target;
    for (const std::size_t move : analysis_.review().marked_moves()) {
        const bool is_ahead = move > analysis_.place() || summary_;
        if (onward ? is_ahead && !target : move < analysis_.place()) target = move;
    }
    return {.id = onward ? "next-mistake" : "previous-mistake",
            .label = onward ? tr("Next costly move") : tr("Previous costly move"),
            .shortcut = onward ? ui::Action::KeyE : ui::Action::Rewind,
            .press = [this, target] { seek(*target); },
            .enabled = target.has_value()};
}

ui::Button AnalysisPage::step_button(bool onward) {
    return {.id = onward ? "step-on" : "step-back",
            .label = onward ? tr("Step on") : tr("Step back"),
            .shortcut = onward ? ui::Action::Redo : ui::Action::Undo,
            .press = [this, onward] { step(onward ? Change::Type::Moved : Change::Type::Undone); },
            .symbol = onward ? "›" : "‹",
            .is_round = true};
}

ui::Button AnalysisPage::line_button() {
    const Evaluation* here = analysis_.evaluation();
    const bool has_line = here != nullptr && (!here->line.empty() || (summary_ && analysis_.goals().empty()));
    return {"best-line", is_watching() ? tr("Pause") : tr("Watch the best"), ui::Action::Review,
            [this] { watch_line(); }, has_line && (!practice_ || practice_->shows_answer())};
}

ui::Button AnalysisPage::try_button() {
    const auto use_cursor = [this] {
        form().set_focus(std::nullopt);
        board_.show_cursor();
    };
    return {"try-a-move", tr("Try a move"), ui::Action::Pause, use_cursor,
            takes_a_move() && !analysis_.shown().is_over()};
}

Buttons AnalysisPage::keyed_buttons() {
    Buttons buttons{retry_button(), line_button(), try_button(),
                    strategy_button(context(), context().games.front())};
    for (const bool onward : {false, true})
        buttons.insert(buttons.end(), {jump_button(onward), step_button(onward)});
    return buttons;
}

ui::Button AnalysisPage::main_button() {
    using ui::Action;
    const auto go_on = [this] { continue_practice(); };
    if (practice_ && !practice_->shows_answer())
        return {"answer", tr("Show the answer"), Action::Hint, go_on};
    if (practice_)
        return {"go-on", practice_->number() < practice_->count() ? tr("On to the next") : tr("Finish"),
                Action::NewGame, go_on};
    const bool is_done = has_practised_ || (!analysis_.review().positions.empty() && !retry_button().enabled);
    if (summary_ && is_done) return {"done", tr("Done"), std::nullopt, [this] { context().screens.pop(); }};
    if (summary_) return retry_button();
    if (analysis_.branch_length() > 0)
        return {"own-game", tr("Back to your game"), Action::PreviousGame,
                [this] { seek(analysis_.place()); }};
    if (ui::Button next = jump_button(/*onward=*/true); next.enabled) return next;
    return {"summary", tr("Back to the summary"), std::nullopt, [this] { show_summary(); }};
}

Buttons AnalysisPage::other_buttons() {
    if (practice_) return practice_->shows_answer() ? Buttons{line_button()} : Buttons{};
    if (!summary_) return {line_button(), try_button()};
    const auto browse = [this] {
        seek(0);
        form().set_focus(kChart);
    };
    return {has_practised_ ? strategy_button(context(), context().games.front()) : line_button(),
            {"moves", tr("Your moves"), std::nullopt, browse}};
}

void AnalysisPage::add_chart() {
    const auto face = [this](ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card) {
        draw_review_chart(painter, viewport, card, analysis_);
    };
    form().add(layout_.chart, ui::Slider{.id = "move",
                                         .label = tr("Move"),
                                         .value = static_cast<int>(analysis_.place()),
                                         .most = static_cast<int>(analysis_.game().move_count()),
                                         .set = [this](int move) { seek(static_cast<std::size_t>(move)); },
                                         .face = face});
    form().add(layout_.step_back, step_button(/*onward=*/false));
    form().add(layout_.step_on, step_button(/*onward=*/true));
}

void AnalysisPage::lay_out_body(ui::Rect /*body*/, const ui::Viewport& viewport) {
    layout_ = lay_out_analysis(viewport, is_browsing());
    grid_ = fruit_grid(analysis_.shown(), layout_.board, viewport);
    // The caption stays with the board, however small that is.
    layout_.caption.y += grid_.card().y - layout_.board.y;
    layout_.caption =
        layout_.caption.at_most({std::max(grid_.card().w, viewport.px(560)), layout_.caption.h});
    const KindNames names = kind_names_of(context().theme());
    if (practice_) {
        note_ = note_on_practice(*practice_, analysis_, names);
    } else {
        note_ = summary_ ? *summary_ : note_on_position(analysis_, names);
    }

    ui::Button main = main_button();
    // While the player looks for a move, the next step is on the board.
    main.primary = !practice_ || practice_->shows_answer();
    main.is_round = true;
    form().add(layout_.main_button, main);
    if (is_browsing()) add_chart();
    add_row(other_buttons(), layout_.other_buttons, viewport);
    form().add(layout_.back,
               ui::Button{"back", tr("Back"), ui::Action::Back, [this] { context().screens.pop(); }});
}

}  // namespace fruitdrop

#include "app/fruitdrop/play_scene.hpp"

#include "app/fruitdrop/coach_words.hpp"
#include "app/fruitdrop/group_label.hpp"
#include "app/fruitdrop/puzzles_page.hpp"
#include "app/menu_page.hpp"
#include "text/translate.hpp"

namespace fruitdrop::app {

using ui::Action;

PlayScene::PlayScene(Shell& shell) : shell_(shell), board_(shell), panel_(shell) {
    shell.session().listen([this](const Change& change) { on_change(change); });
}

void PlayScene::on_change(const Change& change) {
    const bool was_over = is_over();
    panel_.show(change);
    board_.show(change, game());
    if (was_over != is_over() || change.type == Change::Type::Opened) form_.set_focus(std::nullopt);
    selection_.board_changed(game().board());
    double_click_.disarm();
    hint_wanted_ = false;
    hinted_.clear();

    if (change.type == Change::Type::WentBack) shell_.say(tr("Back to your earlier game"));
    if (change.type == Change::Type::WentForward) shell_.say(tr("On to your later game"));
    if (change.type == Change::Type::Moved && is_over()) on_finish();
}

void PlayScene::on_finish() {
    const Outcome& outcome = panel_.outcome();
    const std::optional<Par> par = shell_.coach.par();
    bool triumph = par && outcome.score > par->score;
    if (const Puzzle* puzzle = present_puzzle(shell_)) {
        triumph = puzzle->is_won_by(outcome);
        if (triumph) shell_.player.note_puzzle_solved();
    } else if (const auto best = shell_.player.best_of_others(); best && outcome.score > *best) {
        shell_.say(tr("New best"));
    }
    // The board's own view celebrates being cleared.
    if (triumph && !outcome.cleared) board_.celebrate(game());
}

void PlayScene::give_hint_when_known() {
    const Knowledge known = shell_.coach.knowledge();
    const Puzzle* puzzle = present_puzzle(shell_);
    const bool must_clear = puzzle != nullptr && !puzzle->target;
    if (!known.best || (must_clear && shell_.coach.clearable() == Clearable::Thinking)) return;

    const Plan plan = must_clear ? known.clearing.value_or(*known.best) : *known.best;
    hint_wanted_ = false;
    hinted_ = find_group(game().board(), plan.move);
    shell_.player.note_hint();
    shell_.say(must_clear && !plan.clears ? tr("Rewind to a position that can be cleared")
                                          : reason_for(plan, game(), shell_.theme()));
    shell_.sound("select");

    // So that Space plays it. The mouse takes over again as soon as it moves.
    mouse_.reset();
    form_.set_focus(std::nullopt);
    selection_.place_cursor(plan.move);
}

void PlayScene::arrange(const ui::Screen& screen) {
    if (hint_wanted_) give_hint_when_known();
    std::vector<ui::Button> buttons = panel_.buttons([this] { hint_wanted_ = true; });
    layout_ = lay_out_play(game(), is_over(), static_cast<int>(buttons.size()) / 2, screen);
    // A resize or a new board puts another cell under a mouse that has not moved.
    if (mouse_) selection_.point_at(layout_.board.cell_at(*mouse_));
    form_.clear();
    for (std::size_t index = 0; ui::Button & button : buttons)
        form_.add(layout_.buttons.at(index++), std::move(button));
}

void PlayScene::handle(const ui::Input& input, const ui::Screen& screen) {
    if (const auto* command = std::get_if<ui::Command>(&input)) handle_command(*command, screen);
    if (const auto* pointer = std::get_if<ui::Pointer>(&input)) handle_pointer(*pointer, screen);
}

void PlayScene::handle_command(const ui::Command& command, const ui::Screen& screen) {
    const Reach reach = command.repeated ? Reach::ThisGame : Reach::AnyGame;
    if (command.action == Action::Undo) return shell_.session().undo(reach);
    if (command.action == Action::Redo) return shell_.session().redo(reach);

    // The board is the stop after the last button, and Back leads to it.
    const bool leaves_panel = command.action == Action::Back ||
                              (command.action == Action::NextControl && form_.focus() == form_.size() - 1);
    if (form_.focus() && leaves_panel && !is_over()) return form_.set_focus(std::nullopt);

    if (!form_.focus() && !is_over() && handle_board_command(command)) return;
    if (form_.handle(command, screen)) return;
    for (const ui::Button& entry : menu_entries(shell_)) {
        if (entry.shortcut == command.action && entry.enabled) entry.press();
    }
}

bool PlayScene::handle_board_command(const ui::Command& command) {
    const std::optional<ui::Point> direction = ui::direction_of(command.action);
    if (!direction && command.action != Action::Accept) return false;
    if (!direction && selection_.aim()) {
        press(usual_clicks());
    } else {
        const ui::Point step = direction.value_or(ui::Point{});
        mouse_.reset();
        selection_.move_cursor(step.x, -step.y, game().board());
    }
    return true;
}

void PlayScene::handle_pointer(const ui::Pointer& pointer, const ui::Screen& screen) {
    using Phase = ui::Pointer::Phase;
    const bool pressed = pointer.phase == Phase::Press;
    if (pressed) form_.set_focus(std::nullopt);
    double_click_.pointer_moved(pointer.at, std::min(screen.px(4), layout_.board.cell_side() / 2));
    if (form_.handle(pointer, screen) || (pointer.phase == Phase::Leave && !mouse_)) return;

    selection_.point_at(layout_.board.cell_at(pointer.at));
    if (pressed && !double_click_.blocks(shell_.now) && press(pointer.touch ? Clicks::Two : usual_clicks())) {
        double_click_.arm(pointer.at, shell_.now);
    }
    // A finger leaves nothing pointed at behind it.
    mouse_ = pointer.touch ? std::nullopt : std::optional(pointer.at);
    if (pointer.touch) selection_.point_at(std::nullopt);
}

bool PlayScene::press(Clicks clicks) {
    switch (selection_.press(game().board(), clicks)) {
        case Selection::Press::Remove: return shell_.session().play(selection_.aim().value_or(Cell{}));
        case Selection::Press::Selected: shell_.sound("select"); break;
        case Selection::Press::LoneFruit: shell_.sound("lone"); break;
        case Selection::Press::Nothing: break;
    }
    return false;
}

Clicks PlayScene::usual_clicks() const {
    return shell_.settings().two_clicks ? Clicks::Two : Clicks::One;
}

void PlayScene::covered() {
    form_.forget_pointer();
    form_.set_focus(std::nullopt);
    board_.settle();
    if (mouse_) selection_.point_at(std::nullopt);
    mouse_.reset();
}

void PlayScene::draw(ui::Painter& painter, const ui::Screen& screen) {
    const bool board_has_focus = !form_.focus() && !is_over();
    const BoardMarks marks{selection_.marked(game().board()), selection_.has_selected(),
                           board_has_focus && selection_.shows_cursor() ? selection_.aim() : std::nullopt,
                           hinted_};
    board_.draw(painter, screen, layout_.board, game(), marks);

    std::string note;
    if (!marks.group.empty() && board_.is_settled()) {
        const std::string label = group_label(marks.group, game().rules());
        if (!draw_group_label(painter, screen, layout_.board, marks.group, label)) note = label;
    }
    if (panel_.outcome().cleared) {
        draw_banner(painter, screen, layout_.board.well(), tr("Cleared!"));
    }
    panel_.draw(painter, screen, layout_, note);
    form_.draw(painter, screen);
}

ui::Time PlayScene::next_change() const {
    return std::min(board_.next_change(), panel_.next_change());
}

}  // namespace fruitdrop::app

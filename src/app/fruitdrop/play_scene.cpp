#include "app/fruitdrop/play_scene.hpp"

#include "app/fruitdrop/group_label.hpp"
#include "app/fruitdrop/names.hpp"
#include "app/fruitdrop/new_game_page.hpp"
#include "app/fruitdrop/panel.hpp"
#include "app/menu_page.hpp"
#include "text/translate.hpp"

namespace fruitdrop::app {

using ui::Action;

PlayScene::PlayScene(Shell& shell)
    : shell_(shell), outcome_(game().outcome()), board_(shell), shown_score_(outcome_.score) {
    shell.session().listen([this](const Change& change) { on_change(change); });
}

void PlayScene::on_change(const Change& change) {
    const bool was_over = std::exchange(outcome_, game().outcome()).over;
    if (was_over != outcome_.over || change.type == Change::Type::Opened) form_.set_focus(std::nullopt);
    selection_.board_changed(game().board());
    double_click_.disarm();
    board_.show(change, game());

    const bool same_game = change.type == Change::Type::Moved || change.type == Change::Type::Undone;
    if (!same_game) shown_score_ = ui::Tween(outcome_.score);
    shown_score_.move_to(outcome_.score, shell_.now, shell_.paced(ui::Time(400)));

    if (change.type == Change::Type::WentBack) shell_.say(tr("Back to your earlier game"));
    if (change.type == Change::Type::WentForward) shell_.say(tr("On to your later game"));
    if (change.type != Change::Type::Moved || !outcome_.over) return;
    const auto best_before = shell_.player.best_of_others();
    if (best_before && outcome_.score > *best_before) shell_.say(tr("New best"));
}

std::vector<ui::Button> PlayScene::buttons() const {
    Session& session = shell_.session();
    const ui::Button undo{tr("Undo"), Action::Undo, [&] { session.undo(); }, session.can_undo()};
    const ui::Button redo{tr("Redo"), Action::Redo, [&] { session.redo(); }, session.can_redo()};
    const ui::Button restart{outcome_.over ? tr("Try again") : tr("Restart"), Action::Restart,
                             [&] { session.restart(); }, !game().moves().empty()};
    const ui::Button deal{tr("New game"), Action::NewGame, [&] { session.deal_another(); }, true,
                          outcome_.over};
    const ui::Button choose{tr("Choose…"), Action::ChooseGame, [this] { shell_.show<NewGamePage>(); }};
    const ui::Button menu{tr("Menu"), Action::Back, [this] { shell_.show<MenuPage>(); }};
    if (outcome_.over) return {deal, restart, undo, choose, menu};
    return {undo, redo, restart, deal, choose, menu};
}

void PlayScene::arrange(const ui::Screen& screen) {
    layout_ = lay_out_play(game(), outcome_.over, screen);
    // A resize or a new board puts another cell under a mouse that has not moved.
    if (mouse_) selection_.point_at(layout_.board.cell_at(*mouse_));
    form_.clear();
    for (std::size_t index = 0; ui::Button & button : buttons())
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
    if (form_.focus() && leaves_panel && !outcome_.over) return form_.set_focus(std::nullopt);

    if (!form_.focus() && !outcome_.over && handle_board_command(command)) return;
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
    const bool board_has_focus = !form_.focus() && !outcome_.over;
    const BoardMarks marks{selection_.marked(game().board()), selection_.has_selected(),
                           board_has_focus && selection_.shows_cursor() ? selection_.aim() : std::nullopt};
    board_.draw(painter, screen, layout_.board, game(), marks);

    std::string note;
    if (!marks.group.empty() && board_.is_settled()) {
        const std::string label = group_label(marks.group, game().rules());
        if (!draw_group_label(painter, screen, layout_.board, marks.group, label)) note = label;
    }
    if (outcome_.cleared) {
        draw_banner(painter, screen, layout_.board.well(), tr("Cleared!"));
    }
    draw_panel(painter, screen, note);
    form_.draw(painter, screen);
}

void PlayScene::draw_panel(ui::Painter& painter, const ui::Screen& screen, const std::string& note) {
    const store::Circumstances& how = shell_.session().attempt().how;
    draw_header(painter, screen, layout_.header,
                how.daily.empty()
                    ? describe_game(game().rules(), game().style(), game().board().size(), game().kinds())
                    : tr("Daily board") + " · " + how.daily,
                shell_.settings().shows_clock ? duration_text(how.milliseconds) : "");
    const std::string status =
        game().style().refills
            ? tr_count("{} column to come", "{} columns to come", game().position().supply.left)
            : tr_count("{} fruit left", "{} fruits left", outcome_.left);
    draw_score_card(painter, screen, layout_.score,
                    {ui::nearest(shown_score_.at(shell_.now)), shell_.player.best(), status, note});
    if (outcome_.over) {
        draw_summary_card(painter, screen, layout_.details, game());
    } else {
        draw_counts_card(painter, screen, layout_.details, game(), shell_.theme(), count_art_);
    }
}

ui::Time PlayScene::next_change() const {
    return std::min(board_.next_change(), shown_score_.next_change(shell_.now));
}

}  // namespace fruitdrop::app

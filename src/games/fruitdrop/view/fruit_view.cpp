#include "games/fruitdrop/view/fruit_view.hpp"

#include "base/translate.hpp"
#include "games/fruitdrop/game_source.hpp"
#include "games/fruitdrop/view/coach_words.hpp"
#include "games/fruitdrop/view/group_label.hpp"
#include "games/fruitdrop/view/menu.hpp"
#include "shell/pages/levels_page.hpp"

namespace fruitdrop::app {

using ui::Action;

std::string title_of(const Game& game) {
    return fmt::format("Fruit Drop — {}", game.outcome().score);
}

PlayScene::PlayScene(Shell& shell) : GameScene(shell), board_(shell), panel_(shell) {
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

    tell_of(change.type);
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
    const auto well_in = [&](ui::Rect area) { return BoardLayout(game(), area, screen).well(); };
    lay_out({well_in, is_over()}, std::move(buttons), screen);
    grid_ = BoardLayout(game(), layout_.board, screen);
    // A resize or a new board puts another cell under a mouse that has not moved.
    if (mouse_) selection_.point_at(grid_.cell_at(*mouse_));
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

void PlayScene::handle_board_pointer(const ui::Pointer& pointer, const ui::Screen& screen) {
    using Phase = ui::Pointer::Phase;
    const bool pressed = pointer.phase == Phase::Press;
    double_click_.pointer_moved(pointer.at, std::min(screen.px(4), grid_.cell_side() / 2));
    if (pointer.phase == Phase::Leave && !mouse_) return;

    selection_.point_at(grid_.cell_at(pointer.at));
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
    GameScene::covered();
    board_.settle();
    if (mouse_) selection_.point_at(std::nullopt);
    mouse_.reset();
}

void PlayScene::draw(ui::Painter& painter, const ui::Screen& screen) {
    const BoardMarks marks{selection_.marked(game().board()), selection_.has_selected(),
                           board_has_focus() && selection_.shows_cursor() ? selection_.aim() : std::nullopt,
                           hinted_};
    board_.draw(painter, screen, grid_, game(), marks);

    std::string note;
    if (!marks.group.empty() && board_.is_settled()) {
        const std::string label = group_label(marks.group, game().rules());
        if (!draw_group_label(painter, screen, grid_, marks.group, label)) note = label;
    }
    if (panel_.outcome().cleared) {
        draw_banner(painter, screen, grid_.well(), tr("Cleared!"));
    }
    panel_.draw(painter, screen, layout_, note);
    form_.draw(painter, screen);
}

std::optional<ui::Time> PlayScene::running_clock() const {
    if (!shell_.settings().shows_clock || !shell_.player.is_on_the_clock()) return std::nullopt;
    return ui::Time(shell_.session().attempt().how.milliseconds);
}

std::vector<ui::Button> PlayScene::menu() {
    return fruit_drop_menu(shell_);
}

void PlayScene::open_text(std::string_view text, const std::string& /*file_name*/) {
    shell_.session().open(read_game(text));
}

std::string PlayScene::text_to_share() const {
    return fruitdrop::text_to_share(game());
}

FileToSave PlayScene::file_to_save() const {
    return {"", ".txt", write_game_file(game())};
}

ui::Time PlayScene::next_change() const {
    return std::min(board_.next_change(), panel_.next_change());
}

}  // namespace fruitdrop::app

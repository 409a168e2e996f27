#include "games/fruitdrop/view/replay/replay_page.hpp"

#include <algorithm>
#include <utility>

#include "shell/screen/game_screen.hpp"

namespace fruitdrop {
namespace {

/// The pause between moves is long enough to see one settle, and then which group is next.
constexpr ui::Time kBetweenMoves{900};

}  // namespace

ReplayPage::ReplayPage(AppContext& context, const FruitGame& game, store::AttemptInfo info,
                       const std::optional<FruitGame>& rival)
    : Page(context, rival ? tr("Compare") : tr("Replay"), {rival ? 1200 : 1040, 680}),
      info_(std::move(info)) {
    watched_.push_back(
        {game, rival ? translatable("You: {}") : translatable("Score {}"), FruitBoard(context)});
    if (rival) watched_.push_back({*rival, translatable("The challenger: {}"), FruitBoard(context)});
    for (const Watched& each : watched_)
        length_ = std::max(length_, static_cast<int>(each.game.move_count()));
    play_or_pause();
}

void ReplayPage::play_or_pause() {
    const bool was_playing = is_playing();
    seek(!was_playing && move_ == length_ ? 0 : move_);
    if (!was_playing) next_step_ = context().now + kBetweenMoves;
}

void ReplayPage::step(Change::Type way) {
    next_step_ = ui::kNever;
    move_ = std::clamp(way == Change::Type::Moved ? move_ + 1 : move_ - 1, 0, length_);
    for (Watched& each : watched_) {
        const std::size_t before = each.game.move_count();
        each.game.seek(static_cast<std::size_t>(move_));
        if (each.game.move_count() != before)
            each.board.show(way, each.game.report_of({way}), each.game.board().size());
    }
}

void ReplayPage::seek(int move) {
    next_step_ = ui::kNever;
    move_ = move;
    for (Watched& each : watched_) {
        each.game.seek(static_cast<std::size_t>(move));
        each.board.settle();
    }
}

ui::Time ReplayPage::next_change() const {
    return std::min({next_step_, watched_.front().board.next_change(), watched_.back().board.next_change()});
}

void ReplayPage::update() {
    if (context().now < next_step_) return;
    step(Change::Type::Moved);
    if (move_ < length_)
        next_step_ = context().now + kBetweenMoves * 100 / context().settings().speed_percent;
    context().needs_layout = true;
}

void ReplayPage::lay_out_body(ui::Rect body, const ui::Viewport& viewport) {
    using ui::Action;
    const auto try_again = [this] {
        context().main_screen().change_game(&Session::try_again, watched_.front().game, info_);
    };
    const int height = viewport.px(40, 52);
    const ui::Rect buttons = body.cut_bottom(height, gap(viewport));
    const auto column = [&](int index) { return buttons.column(index, 4, gap(viewport)); };
    form().add(column(1), ui::Button{.id = "play",
                                     .label = is_playing() ? tr("Pause") : tr("Play"),
                                     .shortcut = Action::Pause,
                                     .press = [this] { play_or_pause(); },
                                     .primary = true});
    form().add(column(2), ui::Button{"step-on", tr("Step on"), Action::Redo,
                                     [this] { step(Change::Type::Moved); }, move_ < length_});
    form().add(column(3), ui::Button{"try-again", tr("Try again"), Action::Restart, try_again});
    form().add(column(0), ui::Button{"step-back", tr("Step back"), Action::Undo,
                                     [this] { step(Change::Type::Undone); }, move_ > 0});

    const int count = static_cast<int>(watched_.size());
    ui::Rect scrubber = body.cut_bottom(height, gap(viewport));
    for (int index = 0; Watched & each : watched_) {
        ui::Rect room = body.column(index++, count, gap(viewport));
        each.score_card =
            count == 1 ? scrubber.cut_right(column(3).w, gap(viewport)) : room.cut_top(height, gap(viewport));
        each.layout = fruit_grid(each.game, room, viewport);
    }
    form().add(scrubber, ui::Slider{.id = "move",
                                    .label = tr("Move"),
                                    .value = move_,
                                    .most = length_,
                                    .set = [this](int move) { seek(move); },
                                    .hides_label = true});
}

void ReplayPage::draw_body(ui::Painter& painter, const ui::Viewport& viewport) {
    for (Watched& each : watched_) {
        const auto to_come = each.game.undone_moves();
        each.board.draw(
            painter, viewport.for_board(), each.layout, each.game,
            {.group = to_come.empty() ? Group{} : move_at(each.game.position(), to_come.front())});
        each.board.draw_effects(painter, viewport, each.layout);
        ui::draw_note(painter, viewport, each.score_card, tr(each.caption, each.game.count()),
                      {viewport.px(ui::kLeadText), viewport.palette().text, ui::Align::Centre});
    }
}

}  // namespace fruitdrop

#include "games/fruitdrop/view/marathon/marathon_view.hpp"

#include "games/fruitdrop/view/marathon/run_words.hpp"

namespace fruitdrop {

MarathonView::MarathonView(GameScreen& screen) : PoppingView(screen) {
    plan_sweep(/*is_watched=*/false);
    points_ = ui::Tween(points_seen());
}

bool MarathonView::handle_command(const ui::Command& command) {
    if (!is_between_stages()) return PoppingView::handle_command(command);
    // The arrows lead to the card's buttons, once there are any.
    if (command.action != ui::Action::Accept) return is_sweeping() && ui::direction_of(command.action);
    is_sweeping() ? hurry() : play({});
    return true;
}

void MarathonView::handle_pointer(const ui::Pointer& pointer, const ui::Viewport& viewport) {
    if (!sweep_) return PoppingView::handle_pointer(pointer, viewport);
    // A press before the sweep has begun is more likely the second half of a double click.
    if (pointer.phase == ui::Pointer::Phase::Press && is_sweeping() && context_.now > sweep_->start())
        hurry();
}

void MarathonView::handle_digit(ui::Digit digit) {
    if (position().phase() != RunPhase::Choosing || is_sweeping()) return;
    const Boons offers = position().offers();
    if (digit.value >= 1 && digit.value <= std::ssize(offers)) take(*offers.begin()[digit.value - 1]);
}

void MarathonView::play(MarathonRules::Move move) {
    screen_.focus_on_board();
    screen_.play(MarathonRules::write_move(move));
}

void MarathonView::take(const Boon& boon) {
    if (context_.now < may_choose_at_) return;
    play({.boon = &boon});
    context_.sound("unlock");
}

void MarathonView::show(const Change& change) {
    const bool has_moved = change.type == Change::Type::Moved;
    const bool has_popped = has_moved && run().moves().back().cell;
    const bool had_reached = points_.target() >= position().target();
    sweep_.reset();
    is_new_best_ = change.new_best;
    if (has_moved && run().moves().back().retires) {
        plan_sweep(/*is_watched=*/false);
        return follow_sweep();
    }
    show_change(change, has_moved && !has_popped ? Change::Type::Opened : change.type,
                run().report_of(change).events);
    plan_sweep(has_popped);
    if (has_popped) {
        popped_at_ = context_.now;
        glide(points_, points_seen(), ui::Time(400));
        if (!had_reached && points_seen() >= position().target()) {
            context_.sounds_to_come.emplace(seen_at(), "goal");
            celebrate(Celebration::Small);
        }
        return;
    }
    points_ = ui::Tween(points_seen());
    if (has_moved) announce_board();
    if (change.type == Change::Type::Opened && has_left_a_run())
        context_.say(tr("Your last run is kept. Go back takes you to it."));
}

/// The sweep brings the ending up, once the bonus has been counted.
void MarathonView::show_ending(const Change& /*change*/) {}

void MarathonView::announce_board() {
    end_effects();
    context_.sound("deal");
    if (const Twist* twist = position().twist_at(position().stage)) context_.say(tr(twist->sentence));
}

void MarathonView::plan_sweep(bool is_watched) {
    if (!position().is_stage_over()) return;
    sweep_.emplace(position().board, cue_now(context_).at(std::max(context_.now, seen_at())));
    if (!is_watched) sweep_->skip();
}

void MarathonView::hurry() {
    if (!is_sweeping()) return;
    sweep_->skip();
    follow_sweep();
}

void MarathonView::update() {
    if (!is_sweeping()) return;
    const std::span<const Thing> popped = sweep_->advance(context_.now);
    if (sweep_->is_done()) return follow_sweep();
    for (const Thing& thing : popped) pop({thing.cell}, thing.kind == kEmpty ? Kind{1} : thing.kind);
    if (!popped.empty()) context_.sound("collect");
    glide(points_, points_seen(), ui::Time(400));
}

void MarathonView::follow_sweep() {
    constexpr ui::Time kStrayPress{400};
    const RunPhase phase = position().phase();
    glide(points_, points_seen(), ui::Time(400));
    may_choose_at_ = context_.now + kStrayPress;
    context_.needs_layout = true;
    if (phase == RunPhase::Choosing) return context_.sound("cleared");
    if (phase == RunPhase::Victory) celebrate(Celebration::Grand);
    screen_.start_ending(
        context_.now, is_new_best_ || session_.is_won() || position().toward_target() >= position().target());
}

bool MarathonView::has_left_a_run() const {
    const std::span<const Attempt> attempts = session_.attempts();
    if (!run().is_untouched() || &attempts.back() != &session_.attempt() || attempts.size() < 2) return false;
    const Game& earlier = *attempts[attempts.size() - 2].game;
    return !earlier.is_untouched() && !earlier.is_over();
}

int MarathonView::points_seen() const {
    const bool is_counting = is_sweeping() && (!sweep_->has_popped_all() || context_.now < sweep_->start());
    return position().toward_target() - (is_counting ? position().bonus() : 0);
}

BoardInPlay MarathonView::board_in_play() const {
    const BoardInPlay stage = present_stage(run());
    return sweep_ ? BoardInPlay(position().rules(), stage.start, sweep_->position()) : stage;
}

std::string MarathonView::place() const {
    const Twist* latest = position().twist_at(position().stage / kStagesToATwist * kStagesToATwist);
    return latest != nullptr ? latest->place : "";
}

std::optional<Ending> MarathonView::ending() const {
    return is_sweeping() ? std::nullopt : run_ending(run());
}

ui::Time MarathonView::next_change() const {
    return is_sweeping() ? context_.now : PoppingView::next_change();
}

}  // namespace fruitdrop

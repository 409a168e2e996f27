#include "games/conveyor/view/conveyor_view.hpp"

#include <set>

namespace fruitdrop::conveyor {
namespace {

using namespace std::chrono_literals;
using ui::Action;

constexpr std::chrono::duration<int, std::ratio<1, kTicksASecond>> kTick{1};
/// After a longer stall the game waits for the player, who could not see it.
constexpr ui::Time kLongestCatchUp = 250ms;

std::string goal_text(const Wave& wave) {
    switch (wave.goal) {
        case Goal::Lines: return tr_count("Make {} line", "Make {} lines", wave.target);
        case Goal::Horizontals: return tr_count("Make {} horizontal", "Make {} horizontals", wave.target);
        case Goal::Diagonals: return tr_count("Make {} diagonal", "Make {} diagonals", wave.target);
        case Goal::Points: return tr("Score {} points", wave.target);
        default: return tr("Last out {} fruits", wave.target);
    }
}

}  // namespace

void ConveyorView::resume() {
    screen_.focus_on(std::nullopt);
    next_tick_ = context_.now + kTick;
}

void ConveyorView::pause() {
    if (!std::exchange(next_tick_, std::nullopt)) return;
    log(live_.paddle, Act::Wait);
    context_.needs_layout = true;
}

void ConveyorView::settle(ui::Tween& tween, double from, ui::Time length) {
    tween = ui::Tween(from);
    glide(tween, 0, length);
}

void ConveyorView::log(int lane, Act act) {
    const Position before = live_;
    screen_.play(Rules::write_move({std::exchange(unlogged_, 0), lane, act}));
    if (lane != before.paddle) settle(paddle_, before.paddle + paddle_.at(context_.now) - lane, 70ms);
    if (act == Act::Wait || before.stack.empty()) return;
    const bool dropped = live_.stack.size() < before.stack.size();
    if (act == Act::Drop && !dropped) return context_.sound("lone");

    for (ui::Tween& slab : in_stack_) settle(slab, kSlabHeight, 110ms);
    context_.sound(dropped ? "land" : "select");
    const int landing = height_of(before.bin, lane);
    if (dropped) return settle(in_bin_[{lane, landing}], kPaddleTop - 1 - landing, 200ms);
    settle(in_stack_.at(live_.stack.size() - 1), -kSlabHeight * static_cast<double>(live_.stack.size() - 1),
           140ms);
}

void ConveyorView::show(const Change& change) {
    live_ = game().position();
    if (change.type == Change::Type::Moved && !game().is_over()) return;
    next_tick_.reset();
    unlogged_ = 0;
}

void ConveyorView::update() {
    // The arrows would move among the buttons while the belt ran on.
    if (!screen_.board_has_focus()) pause();
    if (next_tick_) next_tick_ = std::max<Moment>(*next_tick_, context_.now - kLongestCatchUp);
    while (next_tick_ && *next_tick_ <= context_.now) {
        *next_tick_ += kTick;
        const Board bin_before = live_.bin;
        const Tick tick = conveyor::tick(live_);
        ++unlogged_;
        show_tick(tick, bin_before);
        // So that the score, the end and the autosave keep up with a player who does nothing.
        if (tick.caught || tick.missed || tick.points > 0) log(live_.paddle, Act::Wait);
    }
}

void ConveyorView::show_tick(const Tick& tick, const Board& bin_before) {
    if (tick.won_wave) context_.sound("cleared");
    if (tick.caught) {
        context_.sound("pop" + std::to_string(live_.stack.size()));
        settle(in_stack_.at(live_.stack.size() - 1),
               kBeltEnd - kPaddleTop - kSlabHeight * static_cast<double>(live_.stack.size() - 1), 200ms);
    }
    if (tick.missed) {
        context_.sound("lone");
        const Cell landing{tick.missed->lane, height_of(bin_before, tick.missed->lane)};
        settle(in_bin_[landing], kBeltEnd - landing.y, 320ms);
    }
    std::set<Cell> gone;
    for (const Row& row : tick.vanished) {
        Group on_stage = row.cells;
        for (Cell& cell : on_stage) cell.x += kFirstLane;
        pop(on_stage, row.kind, gone.empty() ? tick.points : 0);
        gone.insert(row.cells.begin(), row.cells.end());
    }
    if (gone.empty()) return;
    context_.sound(pop_sound(2 * gone.size()));
    for (int lane = 0; lane < kLanes; ++lane) {
        for (int y = 0, fall = 0; y < kDepth; ++y) {
            fall += gone.contains({lane, y}) ? 1 : 0;
            if (fall > 0 && !gone.contains({lane, y})) settle(in_bin_[{lane, y - fall}], fall, 260ms);
        }
    }
}

bool ConveyorView::handle_command(const ui::Command& command) {
    const std::optional<ui::Point> direction = ui::direction_of(command.action);
    if (!direction && command.action != Action::Accept && command.action != Action::Hint) return false;
    if (is_paused()) {
        if (command.action == Action::Accept) resume();
    } else if (direction && direction->x != 0) {
        log(std::clamp(live_.paddle + direction->x, 0, kLanes - 1), Act::Wait);
    } else if (!command.repeated) {
        log(live_.paddle,
            command.action == Action::Up || command.action == Action::Hint ? Act::Turn : Act::Drop);
    }
    return true;
}

void ConveyorView::handle_pointer(const ui::Pointer& pointer, const ui::Screen& /*screen*/) {
    using Phase = ui::Pointer::Phase;
    const std::optional<Cell> cell = grid().cell_at(pointer.at);
    if (!cell || game().is_over()) return;
    if (is_paused()) {
        if (pointer.phase == Phase::Press) resume();
        return;
    }
    const int lane = std::clamp(cell->x - kFirstLane, 0, kLanes - 1);
    // A finger steers over the belt, and drops over the bin.
    if (pointer.phase == Phase::Press && (!pointer.touch || cell->y < kDepth)) return log(lane, Act::Drop);
    if (pointer.phase == Phase::OtherPress) return log(lane, Act::Turn);
    if (lane != live_.paddle) log(lane, Act::Wait);
}

Buttons ConveyorView::tools() {
    const std::string resume_label = game().moves().empty() ? tr("Start") : tr("Resume");
    return {{.label = is_paused() ? resume_label : tr("Pause"),
             .shortcut = Action::Pause,
             .press = [this] { is_paused() ? resume() : pause(); },
             .primary = true},
            {tr("Turn stack"), Action::Tool, [this] { log(live_.paddle, Act::Turn); }, !is_paused()}};
}

void ConveyorView::draw(ui::Painter& painter, const ui::Screen& screen) {
    const ui::Time now = context_.now;
    machine_.draw(painter, screen, grid(), live_,
                  {paddle_.at(now), [&](std::size_t number) { return in_stack_.at(number).at(now); },
                   [&](Cell cell) { return in_bin_[cell].at(now); }});
    std::string banner;
    if (live_.rest > 0) banner = tr("Wave won!");
    if (is_paused()) banner = game().moves().empty() ? tr("Ready?") : tr("Paused");
    if (game().is_over()) banner = tr("Game over");
    const ui::Rect over_belt = grid().card().row(0, 3);
    if (!banner.empty()) draw_banner(painter, screen, over_belt, banner);
    if (!is_paused() || game().is_over()) return;
    ui::draw_note(painter, screen, grid().grid().row(3, kMachineSize.height).inset(grid().cell_side(), 0),
                  tr("Click or press Space"),
                  {screen.px(ui::kBodyText), screen.palette().highlight, ui::Align::Centre});
}

void ConveyorView::draw_details(ui::Painter& painter, const ui::Screen& screen, ui::Rect card) {
    const ui::Palette& palette = screen.palette();
    const Wave wave = wave_of(live_.wave);
    ui::Rect inner = open_card(painter, screen, card);
    const ui::TextStyle caption{screen.px(ui::kCaptionText), palette.muted};
    draw_both_ends(painter, inner.cut_top(screen.px(ui::kCaptionLine)), tr("GOAL"), caption,
                   fmt::format("{} / {}", std::min(live_.achieved, wave.target), wave.target), caption);
    ui::draw_bar(painter, inner.cut_bottom(screen.px(ui::kBarHeight)), 1.0 * live_.achieved / wave.target,
                 palette.track, palette.good);
    painter.text(goal_text(wave), inner, {screen.px(19, 26), palette.highlight});
}

void ConveyorView::fill_in(ScoreCard& card, const ui::Palette& palette) const {
    if (const std::optional<int> best = session_.best_score())
        card.share = 1.0 * live_.points / std::max(1, *best);
    card.status = tr("Wave {}", live_.wave);
    if (live_.chain == 0 || game().is_over()) return;
    card.note = tr("Chain × {}", live_.chain + 1);
    card.note_color = palette.good;
}

void ConveyorView::sum_up(Verdict& /*verdict*/, Summary& summary) const {
    summary.front() = {tr("Waves won"), std::to_string(live_.wave - game().start().wave)};
}

}  // namespace fruitdrop::conveyor

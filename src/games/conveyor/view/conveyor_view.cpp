#include "games/conveyor/view/conveyor_view.hpp"

#include <set>

#include "games/conveyor/view/entry.hpp"

namespace fruitdrop::app {
namespace {

using namespace std::chrono_literals;
using conveyor::Act;
using conveyor::Goal;
using ui::Action;

constexpr std::chrono::duration<int, std::ratio<1, conveyor::kTicksASecond>> kTick{1};
/// After a longer stall the game waits for the player, who could not see it.
constexpr ui::Time kLongestCatchUp = 250ms;

std::string goal_text(const conveyor::Wave& wave) {
    switch (wave.goal) {
        case Goal::Lines: return tr_count("Make {} line", "Make {} lines", wave.target);
        case Goal::Horizontals: return tr_count("Make {} horizontal", "Make {} horizontals", wave.target);
        case Goal::Diagonals: return tr_count("Make {} diagonal", "Make {} diagonals", wave.target);
        case Goal::Points: return tr("Score {} points", wave.target);
        default: return tr("Last out {} fruits", wave.target);
    }
}

}  // namespace

ConveyorScene::ConveyorScene(Shell& shell)
    : PuzzleScene(shell, conveyor_entry(), 120), live_(position()), machine_(shell) {}

ConveyorScene::~ConveyorScene() {
    pause();
}

void ConveyorScene::resume() {
    form_.set_focus(std::nullopt);
    next_tick_ = shell_.now + kTick;
}

void ConveyorScene::pause() {
    if (std::exchange(next_tick_, std::nullopt)) log(live_.paddle, Act::Wait);
}

void ConveyorScene::add_time(ui::Time time) {
    if (is_live()) PuzzleScene::add_time(time);
}

void ConveyorScene::settle(ui::Tween& tween, double from, ui::Time length) {
    tween = ui::Tween(from);
    glide(tween, 0, length);
}

void ConveyorScene::log(int lane, Act act) {
    const conveyor::Position before = live_;
    session().play({std::exchange(unlogged_, 0), lane, act});
    if (lane != before.paddle) settle(paddle_, before.paddle + paddle_.at(shell_.now) - lane, 70ms);
    if (act == Act::Wait || before.stack.empty()) return;
    const bool dropped = live_.stack.size() < before.stack.size();
    if (act == Act::Drop && !dropped) return shell_.sound("lone");

    for (ui::Tween& slab : in_stack_) settle(slab, kSlabHeight, 110ms);
    shell_.sound(dropped ? "land" : "select");
    const int landing = conveyor::height_of(before.bin, lane);
    if (dropped) return settle(in_bin_[{lane, landing}], kPaddleTop - 1 - landing, 200ms);
    settle(in_stack_.at(live_.stack.size() - 1), -kSlabHeight * static_cast<double>(live_.stack.size() - 1),
           140ms);
}

void ConveyorScene::show(const Change& change) {
    live_ = position();
    if (change.type == ChangeType::Moved && !is_over()) return;
    next_tick_.reset();
    unlogged_ = 0;
}

void ConveyorScene::update() {
    if (next_tick_) next_tick_ = std::max<Moment>(*next_tick_, shell_.now - kLongestCatchUp);
    while (next_tick_ && *next_tick_ <= shell_.now) {
        *next_tick_ += kTick;
        const Board bin_before = live_.bin;
        const conveyor::Tick tick = conveyor::tick(live_);
        ++unlogged_;
        show_tick(tick, bin_before);
        // So that the score, the end and the autosave keep up with a player who does nothing.
        if (tick.caught || tick.missed || tick.points > 0) log(live_.paddle, Act::Wait);
    }
}

void ConveyorScene::show_tick(const conveyor::Tick& tick, const Board& bin_before) {
    if (tick.won_wave) shell_.sound("cleared");
    if (tick.caught) {
        shell_.sound("pop" + std::to_string(live_.stack.size()));
        settle(in_stack_.at(live_.stack.size() - 1),
               kBeltEnd - kPaddleTop - kSlabHeight * static_cast<double>(live_.stack.size() - 1), 200ms);
    }
    if (tick.missed) {
        shell_.sound("lone");
        const Cell landing{tick.missed->lane, conveyor::height_of(bin_before, tick.missed->lane)};
        settle(in_bin_[landing], kBeltEnd - landing.y, 320ms);
    }
    std::set<Cell> gone;
    for (const conveyor::Row& row : tick.vanished) {
        Group on_stage = row.cells;
        for (Cell& cell : on_stage) cell.x += kFirstLane;
        pop(on_stage, row.kind, gone.empty() ? tick.points : 0);
        gone.insert(row.cells.begin(), row.cells.end());
    }
    if (gone.empty()) return;
    shell_.sound(pop_sound(2 * gone.size()));
    for (int lane = 0; lane < conveyor::kLanes; ++lane) {
        for (int y = 0, fall = 0; y < conveyor::kDepth; ++y) {
            fall += gone.contains({lane, y}) ? 1 : 0;
            if (fall > 0 && !gone.contains({lane, y})) settle(in_bin_[{lane, y - fall}], fall, 260ms);
        }
    }
}

bool ConveyorScene::handle_board_command(const ui::Command& command) {
    const std::optional<ui::Point> direction = ui::direction_of(command.action);
    if (!direction && command.action != Action::Accept && command.action != Action::Hint) return false;
    if (!is_live()) {
        if (command.action == Action::Accept) resume();
    } else if (direction && direction->x != 0) {
        log(std::clamp(live_.paddle + direction->x, 0, conveyor::kLanes - 1), Act::Wait);
    } else if (!command.repeated) {
        log(live_.paddle,
            command.action == Action::Up || command.action == Action::Hint ? Act::Turn : Act::Drop);
    }
    return true;
}

void ConveyorScene::handle_board_pointer(const ui::Pointer& pointer, const ui::Screen& /*screen*/) {
    using Phase = ui::Pointer::Phase;
    const std::optional<Cell> cell = grid_.cell_at(pointer.at);
    if (!cell || is_over()) return;
    if (!is_live()) {
        if (pointer.phase == Phase::Press) resume();
        return;
    }
    const int lane = std::clamp(cell->x - kFirstLane, 0, conveyor::kLanes - 1);
    // A finger steers over the belt, and drops over the bin.
    if (pointer.phase == Phase::Press && (!pointer.touch || cell->y < conveyor::kDepth))
        return log(lane, Act::Drop);
    if (pointer.phase == Phase::OtherPress) return log(lane, Act::Turn);
    if (lane != live_.paddle) log(lane, Act::Wait);
}

ui::Rect ConveyorScene::well_in(ui::Rect area, const ui::Screen& screen) const {
    return GridLayout(kMachineSize, area, screen).well();
}

void ConveyorScene::arrange_board(const ui::Screen& screen) {
    grid_ = GridLayout(kMachineSize, layout_.board, screen);
    // The arrows would move among the buttons while the belt ran on.
    if (form_.focus()) pause();
}

std::array<ui::Button, 2> ConveyorScene::tools() {
    const auto pause_or_resume = [this] { is_live() ? pause() : resume(); };
    return {{{is_live() ? tr("Pause") : (game().moves().empty() ? tr("Start") : tr("Resume")), Action::Pause,
              pause_or_resume, true, true},
             {tr("Turn stack"), Action::Tool, [this] { log(live_.paddle, Act::Turn); }, is_live()}}};
}

std::vector<ui::Button> ConveyorScene::buttons() {
    const auto [pause_button, turn] = tools();
    return {pause_button, turn, restart_button(), new_game_button(), choose_button(), menu_button()};
}

std::vector<ui::Button> ConveyorScene::end_buttons() {
    return {new_game_button(), restart_button(), choose_button(), menu_button()};
}

void ConveyorScene::draw_board(ui::Painter& painter, const ui::Screen& screen) {
    const ui::Time now = shell_.now;
    machine_.draw(painter, screen, grid_, live_,
                  {paddle_.at(now), [&](std::size_t number) { return in_stack_.at(number).at(now); },
                   [&](Cell cell) { return in_bin_[cell].at(now); }});
    std::string banner;
    if (live_.rest > 0) banner = tr("Wave won!");
    if (!is_live()) banner = game().moves().empty() ? tr("Ready?") : tr("Paused");
    if (is_over()) banner = tr("Game over");
    const ui::Rect over_belt = grid_.well().row(0, 3);
    if (!banner.empty()) draw_banner(painter, screen, over_belt, banner);
    if (is_live() || is_over()) return;
    ui::draw_note(painter, screen, grid_.grid().row(3, kMachineSize.height).inset(grid_.cell_side(), 0),
                  tr("Click or press Space"),
                  {screen.px(16, 20), screen.palette().highlight, ui::Align::Centre});
}

void ConveyorScene::draw_details(ui::Painter& painter, const ui::Screen& screen) {
    const ui::Palette& palette = screen.palette();
    const conveyor::Wave wave = conveyor::wave_of(live_.wave);
    ui::Rect inner = open_card(painter, screen, layout_.details);
    const ui::TextStyle caption{screen.px(13, 15), palette.muted};
    draw_both_ends(painter, inner.cut_top(screen.px(17, 20)), tr("GOAL"), caption,
                   fmt::format("{} / {}", std::min(live_.achieved, wave.target), wave.target), caption);
    ui::draw_bar(painter, inner.cut_bottom(screen.px(6, 10)), 1.0 * live_.achieved / wave.target,
                 palette.track, palette.good);
    painter.text(goal_text(wave), inner, {screen.px(19, 26), palette.highlight});
}

void ConveyorScene::fill_in(ScoreCard& card, const ui::Palette& palette) const {
    if (const std::optional<int> best = progress().best) card.share = 1.0 * live_.points / std::max(1, *best);
    card.status = tr("Wave {}", live_.wave);
    if (live_.chain == 0 || is_over()) return;
    card.note = tr("Chain × {}", live_.chain + 1);
    card.note_color = palette.good;
}

void ConveyorScene::sum_up(Verdict& /*verdict*/, SummaryLine& line) const {
    line = {tr("Waves won"), std::to_string(live_.wave - game().start().wave)};
}

}  // namespace fruitdrop::app

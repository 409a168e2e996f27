#include "games/conveyor/view/conveyor_view.hpp"

#include <set>
#include "shell/screen/game_buttons.hpp"

namespace fruitdrop::conveyor {
namespace {

using namespace std::chrono_literals;
using ui::Action;

constexpr std::chrono::duration<int, std::ratio<1, kTicksASecond>> kTick{1};
/// After a longer stall than this the rest is skipped, since the player could not see what happened.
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

/// Whether an action ends a run or leads away from it. Such keys (R, Y, D and F) lie beside E and T, and a
/// page that opened by a slip would take the next Space for a press of its own button.
bool leaves_the_run(Action action) {
    constexpr std::array kLeaving{
        Action::Restart,   Action::NewGame,  Action::ChooseGame, Action::PreviousGame, Action::Redo,
        Action::FruitDrop, Action::Marathon, Action::Games,      Action::Levels,       Action::Daily,
        Action::Scores,    Action::Progress, Action::Settings,   Action::Messages};
    return std::ranges::count(kLeaving, action) > 0;
}

}  // namespace

void ConveyorView::resume() {
    screen_.focus_on_board();
    pace_ = Pace::Running;
    next_tick_ = context_.now + kTick;
    context_.needs_layout = true;
}

void ConveyorView::pause(bool /*is_covered*/) {
    if (std::exchange(pace_, Pace::Paused) == Pace::Paused) return;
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
    if (live_.hurried && !before.hurried) context_.sound("redo");
    if (act == Act::Wait || act == Act::Hurry || before.stack.empty()) return;
    const bool dropped = live_.stack.size() < before.stack.size();
    if ((act == Act::Drop || live_.is_arcade) && !dropped) return context_.sound("lone");
    if (act == Act::Turn && live_.is_arcade) {
        thrown_ = *std::ranges::mismatch(live_.belt, before.belt).in1;
        settle(flight_, 1, 380ms);
        return context_.sound("undo");
    }

    for (ui::Tween& slab : in_stack_) settle(slab, live_.is_arcade ? 0 : kSlabHeight, 110ms);
    context_.sound(dropped ? "land" : "select");
    const int landing = height_of(before.bin, lane);
    if (dropped) return settle(in_bin_[{lane, landing}], kPaddleTop - 1 - landing, 200ms);
    settle(in_stack_.at(live_.stack.size() - 1), -kSlabHeight * static_cast<double>(live_.stack.size() - 1),
           140ms);
}

void ConveyorView::show(const Change& change) {
    live_ = game().position();
    if (change.type == Change::Type::Moved && !game().is_over()) return;
    pace_ = Pace::Paused;
    unlogged_ = 0;
    cheer_until_ = {};
}

void ConveyorView::update() {
    // The game pauses if the board loses the focus, or the belt would run on with no way to steer.
    if (!screen_.board_has_focus()) pause(/*is_covered=*/false);
    next_tick_ = std::max<Moment>(next_tick_, context_.now - kLongestCatchUp);
    while (!is_paused() && next_tick_ <= context_.now) {
        next_tick_ += kTick;
        const Board bin_before = live_.bin;
        const Tick tick = conveyor::tick(live_);
        ++unlogged_;
        show_tick(tick, bin_before);
        // Ticks are logged so that the clock, the score and the autosave keep up with an idle player.
        if (game().is_untouched() || tick.caught || tick.missed || tick.points > 0)
            log(live_.paddle, Act::Wait);
    }
}

void ConveyorView::show_tick(const Tick& tick, const Board& bin_before) {
    if (tick.won_wave) {
        context_.sound("cleared");
        celebrate(Celebration::Small);
        cheer(tr("Wave won! +{}", tick.points));
    }
    if (tick.caught && tick.points > 0)
        pop({{kFirstLane + tick.caught->lane, static_cast<int>(kBeltEnd)}}, tick.caught->kind, tick.points);
    if (tick.caught) {
        context_.sound("pop" + std::to_string(live_.stack.size()));
        settle(in_stack_.at(live_.stack.size() - 1),
               kBeltEnd - kPaddleTop - kSlabHeight * static_cast<double>(live_.stack.size() - 1), 200ms);
    }
    if (tick.missed && live_.is_arcade) {
        context_.sound("lone");
        context_.sound("land");
        pop({{kFirstLane + tick.missed->lane, static_cast<int>(kPaddleTop)}}, tick.missed->kind);
        settle(alarm_, 1, 600ms);
    } else if (tick.missed) {
        context_.sound("lone");
        const Cell landing{tick.missed->lane, height_of(bin_before, tick.missed->lane)};
        settle(in_bin_[landing], kBeltEnd - landing.y, 320ms);
    }
    if (!tick.vanished.empty()) show_lines(tick);
}

/// Lines that are worth more get larger effects, as larger groups do in Fruit Drop.
void ConveyorView::show_lines(const Tick& tick) {
    const bool has_diagonal = std::ranges::count(tick.vanished, Direction::Diagonal, &Row::direction) > 0;
    const int lines = static_cast<int>(tick.vanished.size());
    const int joy = tick.chain + lines - 1 + (has_diagonal ? 2 : 0);
    std::set<Cell> gone;
    for (const Row& row : tick.vanished) {
        Group on_stage;
        for (int layer = 0; layer < 2 * joy - 1; ++layer) {
            for (const Cell cell : row.cells) on_stage.push_back({kFirstLane + cell.x, cell.y});
        }
        pop(on_stage, row.kind, gone.empty() ? tick.points : 0);
        gone.insert(row.cells.begin(), row.cells.end());
    }
    context_.sound(pop_sound(gone.size() * static_cast<std::size_t>(2 * joy)));
    if (joy > 1) context_.sound("star" + std::to_string(std::min(joy - 1, kMostStars)));
    if (joy > 2) celebrate(Celebration::Small);
    if (has_diagonal) cheer(tr("Diagonal!"));
    if (lines > 1) cheer(tr("{} lines at once!", lines));
    if (tick.chain > 1) cheer(tr("Chain × {}", tick.chain));
    for (int lane = 0; lane < kLanes; ++lane) {
        for (int y = 0, fall = 0; y < kDepth; ++y) {
            fall += gone.contains({lane, y}) ? 1 : 0;
            if (fall > 0 && !gone.contains({lane, y})) settle(in_bin_[{lane, y - fall}], fall, 260ms);
        }
    }
}

void ConveyorView::cheer(std::string words) {
    cheer_ = std::move(words);
    cheer_until_ = context_.now + 1200ms;
}

bool ConveyorView::handle_command(const ui::Command& command) {
    if (!is_paused() && leaves_the_run(command.action)) {
        if (!command.repeated) context_.say(tr("Pause first ({})", ui::key_label(Action::Pause)));
        return true;
    }
    const bool hurries = command.action == Action::Down || command.action == Action::WheelDown;
    if (hurries && live_.is_arcade) {
        if (!is_paused() && !live_.hurried) log(live_.paddle, Act::Hurry);
        return true;
    }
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

void ConveyorView::handle_pointer(const ui::Pointer& pointer, const ui::Viewport& /*viewport*/) {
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

void ConveyorView::add_play_buttons(Panel& panel) {
    const auto button = [this](std::string id, std::string label, Action key, Act act) {
        return ui::Button{std::move(id), std::move(label), key, [this, act] { log(live_.paddle, act); },
                          !is_paused()};
    };
    panel.offers = {
        button("turn", live_.is_arcade ? tr("Throw") : tr("Turn stack"), kTurnOrThrowKey, Act::Turn),
        live_.is_arcade ? button("hurry", tr("Hurry"), kDropOrHurryKey, Act::Hurry)
                        : button("drop", tr("Drop"), kDropOrHurryKey, Act::Drop)};
}

void ConveyorView::draw(ui::Painter& painter, const ui::Viewport& viewport) {
    const ui::Time now = context_.now;
    const auto thrown = std::ranges::find_if(live_.belt, [&](const Rider& rider) {
        return rider.was_thrown && rider.lane == thrown_.lane && rider.kind == thrown_.kind;
    });
    machine_.draw(painter, viewport, grid(), live_,
                  {paddle_.at(now), [&](std::size_t number) { return in_stack_.at(number).at(now); },
                   [&](Cell cell) { return in_bin_[cell].at(now); },
                   thrown != live_.belt.end() ? &*thrown : nullptr, flight_.at(now), alarm_.at(now)});
}

std::string ConveyorView::banner_text() const {
    if (game().is_over()) return "";
    if (is_paused() && !game().moves().empty()) return tr("Paused");
    if (is_paused() || live_.rest > 0) return tr("Wave {}", coming_wave());
    return context_.now < cheer_until_ ? cheer_ : "";
}

void ConveyorView::draw_banners(ui::Painter& painter, const ui::Viewport& viewport) const {
    draw_banner(painter, viewport, grid().card().row(0, 3), banner_text());
    if (!is_paused() && live_.rest == 0) return;

    const auto draw_line = [&](int row, const std::string& words, int size, ui::Color color) {
        const ui::Rect box = grid().grid().row(row, kMachineSize.height).inset(grid().cell_side() / 2, 1);
        ui::draw_card(painter, viewport, box);
        painter.text(words, box.inset(viewport.px(ui::kGap), 0), {size, color, ui::Align::Centre});
    };
    draw_line(3, goal_text(wave_of(coming_wave())), viewport.px(19, 32), viewport.palette().highlight);
    if (is_paused() || context_.now < cheer_until_)
        draw_line(4, is_paused() ? tr("Tap, click or press Space") : cheer_, viewport.px(ui::kBodyText),
                  viewport.palette().text);
}

void ConveyorView::draw_goal_card(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card) const {
    const ui::Palette& palette = viewport.palette();
    const Wave wave = live_.this_wave();
    card.h = std::min(card.h, viewport.px(130, 160));
    ui::Rect inner = open_card(painter, viewport, card);
    const ui::TextStyle caption{viewport.px(ui::kCaptionText), palette.muted};
    draw_both_ends(painter, inner.cut_top(viewport.px(ui::kCaptionLine)), tr("GOAL"), caption,
                   fmt::format("{} / {}", std::min(live_.achieved, wave.target), wave.target), caption);
    ui::draw_bar(painter, inner.cut_bottom(viewport.px(ui::kBarHeight)), 1.0 * live_.achieved / wave.target,
                 palette.track, palette.primary);
    ui::draw_paragraph(painter, inner, goal_text(wave),
                       {viewport.px(ui::kLeadText), palette.text, ui::Align::Centre});
}

void ConveyorView::add_figures(ScoreCard& card) const {
    if (const std::optional<int> best = session_.best_score())
        card.share = 1.0 * live_.points / std::max(1, *best);
    card.status = tr("Wave {}", live_.wave);
    // A variant does not name the relaxed rules, yet the keys differ by them.
    card.note = live_.is_arcade ? tr_count("{} miss left", "{} misses left", kMostMisses - live_.misses)
                                : tr("Relaxed");
    if (live_.misses + 1 >= kMostMisses) card.note_tone = Tone::Bad;
    if (live_.chain == 0 || game().is_over()) return;
    card.note = tr("Chain × {}", live_.chain + 1);
    card.note_tone = Tone::Good;
}

Panel ConveyorView::panel() {
    Panel panel = BoardView::panel();
    const std::string resume_label = game().moves().empty() ? tr("Start") : tr("Resume");
    panel.tools = {as_tool({.id = "pause",
                            .label = is_paused() ? resume_label : tr("Pause"),
                            .shortcut = Action::Pause,
                            .press = [this] { is_paused() ? resume() : pause(/*is_covered=*/false); },
                            .enabled = !game().is_over(),
                            .primary = is_paused()},
                           context_, is_paused() ? "play" : "pause")};
    add_play_buttons(panel);
    add_figures(panel.score);
    if (live_.wave == game().start().wave && !game().is_over())
        panel.note = {
            context_.uses_touch
                ? tr("Slide along the belt to catch fruit. Tap the bin to drop it, and line up three alike.")
                : tr("Move the paddle to catch fruit. Click or press Space to drop it, and line up three "
                     "alike.")};
    panel.details = {.words = fmt::format("{}: {}", goal_text(live_.this_wave()), live_.achieved),
                     .picture = std::bind_front(&ConveyorView::draw_goal_card, this)};
    panel.over_board = {.words = banner_text(),
                        .picture = [this](ui::Painter& painter, const ui::Viewport& viewport,
                                          ui::Rect /*board*/) { draw_banners(painter, viewport); }};
    return panel;
}

std::optional<Ending> ConveyorView::ending() const {
    std::optional<Ending> ending = BoardView::ending();
    if (!ending) return ending;
    ending->rows.push_back({tr("Waves won"), std::to_string(live_.wave - game().start().wave)});
    return ending;
}

/// Conveyor has no cursor, so the words describe the paddle.
std::string ConveyorView::cursor_words() const {
    return tr("lane {}: {} on the paddle, {} in the bin", live_.paddle + 1, live_.stack.size(),
              height_of(live_.bin, live_.paddle));
}

}  // namespace fruitdrop::conveyor

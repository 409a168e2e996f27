#pragma once

#include "games/conveyor/view/machine.hpp"
#include "shell/screen/puzzle_scene.hpp"

namespace fruitdrop::app {

class ConveyorScene final : public PuzzleScene<conveyor::Puzzle> {
public:
    explicit ConveyorScene(Shell& shell);
    ~ConveyorScene() override;

    void pause() override;
    void add_time(ui::Time time) override;
    [[nodiscard]] std::optional<ui::Time> running_clock() const override { return std::nullopt; }

private:
    void show(const Change& change) override;
    void show_tick(const conveyor::Tick& tick, const Board& bin_before);
    /// Runs the ticks that have fallen due.
    void update() override;
    /// Logs the ticks that have passed, and `act`. Every device plays through here.
    void log(int lane, conveyor::Act act);
    void resume();

    /// Time does not run backward.
    void undo(Reach /*reach*/) override {}
    /// The way back from an earlier game.
    void redo(Reach reach) override {
        if (session().can_redo()) pause();
        session().redo(reach);
    }

    [[nodiscard]] bool is_live() const override { return next_tick_.has_value(); }
    [[nodiscard]] ui::Rect well_in(ui::Rect area, const ui::Screen& screen) const override;
    [[nodiscard]] GridLayout stage(const ui::Screen& /*screen*/) const override { return grid_; }
    void arrange_board(const ui::Screen& screen) override;
    void draw_board(ui::Painter& painter, const ui::Screen& screen) override;
    void draw_details(ui::Painter& painter, const ui::Screen& screen) override;
    std::array<ui::Button, 2> tools() override;
    std::vector<ui::Button> buttons() override;
    std::vector<ui::Button> end_buttons() override;
    void fill_in(ScoreCard& card, const ui::Palette& palette) const override;
    void sum_up(Verdict& verdict, SummaryLine& line) const override;
    bool handle_board_command(const ui::Command& command) override;
    void handle_board_pointer(const ui::Pointer& pointer, const ui::Screen& screen) override;

    /// Starts `tween` at `from`, on its way to rest at 0.
    void settle(ui::Tween& tween, double from, ui::Time length);

    /// Fine enough to count both milliseconds and ticks exactly.
    using Moment = std::chrono::duration<std::int64_t, std::ratio<1, 3000>>;

    /// The last logged position, run on by `unlogged_` ticks.
    conveyor::Position live_;
    int unlogged_ = 0;
    /// None while paused.
    std::optional<Moment> next_tick_;

    GridLayout grid_;
    Machine machine_;
    ui::Tween paddle_;
    std::array<ui::Tween, conveyor::kPaddleHolds> in_stack_;
    std::map<Cell, ui::Tween> in_bin_;
};

}  // namespace fruitdrop::app

#pragma once

#include "games/conveyor/view/machine.hpp"
#include "shell/screen/game_screen.hpp"

namespace fruitdrop::conveyor {

inline constexpr ui::Action kTurnOrThrowKey = ui::Action::KeyT;
inline constexpr ui::Action kDropOrHurryKey = ui::Action::KeyE;

class ConveyorView final : public BoardView {
public:
    explicit ConveyorView(GameScreen& screen)
        : BoardView(screen), live_(game().position()), machine_(context_) {
        pace_ = Pace::Paused;
    }

private:
    bool handle_command(const ui::Command& command) override;
    void handle_pointer(const ui::Pointer& pointer, const ui::Viewport& viewport) override;
    void pause(bool is_covered) override;
    void resume();
    /// Plays the ticks that have passed, and `act`, as one move. Input from every device ends up here.
    void log(int lane, Act act);

    void show(const Change& change) override;
    /// Runs the ticks that have fallen due.
    void update() override;
    void show_tick(const Tick& tick, const Board& bin_before);
    void show_lines(const Tick& tick);
    /// Shows a few words over the far end of the belt for a moment.
    void cheer(std::string words);
    /// Starts `tween` at `from`, on its way to rest at 0.
    void settle(ui::Tween& tween, double from, ui::Time length);

    [[nodiscard]] GridLayout place_in(ui::Rect area, const ui::Viewport& viewport) const override {
        return {kMachineSize, area, viewport};
    }
    void add_play_buttons(Panel& panel);

    [[nodiscard]] Panel panel() override;
    [[nodiscard]] std::optional<Ending> ending() const override;
    [[nodiscard]] std::string cursor_words() const override;
    void draw(ui::Painter& painter, const ui::Viewport& viewport) override;
    void draw_banners(ui::Painter& painter, const ui::Viewport& viewport) const;
    void draw_goal_card(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card) const;
    void add_figures(ScoreCard& card) const;
    [[nodiscard]] ui::Time next_change() const override {
        return is_paused() ? BoardView::next_change() : context_.now;
    }

    [[nodiscard]] std::string banner_text() const;
    /// Returns the current wave or, in the rest between two waves, the next one.
    [[nodiscard]] int coming_wave() const { return live_.wave + (live_.rest > 0 ? 1 : 0); }
    [[nodiscard]] bool is_paused() const { return pace_ == Pace::Paused; }
    [[nodiscard]] const GameOf<Rules>& game() const { return game_as<GameOf<Rules>>(); }

    /// A unit of 1/3000 second counts both milliseconds and ticks exactly.
    using Moment = std::chrono::duration<std::int64_t, std::ratio<1, 3000>>;

    /// The live position is the game's position, advanced by `unlogged_` ticks.
    Position live_;
    int unlogged_ = 0;
    Moment next_tick_{0};

    Machine machine_;
    ui::Tween paddle_;
    std::array<ui::Tween, kPaddleHolds> in_stack_;
    std::map<Cell, ui::Tween> in_bin_;
    Rider thrown_;
    ui::Tween flight_;
    ui::Tween alarm_;
    std::string cheer_;
    ui::Time cheer_until_{0};
};

}  // namespace fruitdrop::conveyor

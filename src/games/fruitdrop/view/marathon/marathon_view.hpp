// A Marathon on the game screen.
#pragma once

#include "games/fruitdrop/marathon/marathon.hpp"
#include "games/fruitdrop/view/marathon/boon_art.hpp"
#include "games/fruitdrop/view/marathon/sweep.hpp"
#include "games/fruitdrop/view/popping/popping_view.hpp"

namespace fruitdrop {

class MarathonView final : public PoppingView {
public:
    explicit MarathonView(GameScreen& screen);

private:
    bool handle_command(const ui::Command& command) override;
    void handle_pointer(const ui::Pointer& pointer, const ui::Viewport& viewport) override;
    void handle_digit(ui::Digit digit) override;
    void play(MarathonRules::Move move);
    void take(const Boon& boon);

    void show(const Change& change) override;
    void show_ending(const Change& change) override;
    void announce_board();
    /// Gives a stage that is over its sweep, which is already done unless it is to be watched.
    void plan_sweep(bool is_watched);
    void hurry() override;
    void update() override;
    /// Brings up the ending card or the choice that follows the sweep.
    void follow_sweep();

    [[nodiscard]] GridLayout place_in(ui::Rect area, const ui::Viewport& viewport) const override {
        return fruit_grid(board_in_play(), area, viewport);
    }
    [[nodiscard]] std::string place() const override;
    [[nodiscard]] std::optional<Ending> ending() const override;
    [[nodiscard]] ui::Time next_change() const override;

    // marathon_panel.cpp has these.
    [[nodiscard]] Panel panel() override;
    void add_buttons(Panel& panel);
    void add_figures(ScoreCard& card) const;
    void add_choice(Panel& panel);
    [[nodiscard]] Card bonus_banner() const;
    /// Lists the stage's twist and the boons, each with what it added since `first_stage`, or else to the
    /// last pop.
    [[nodiscard]] std::vector<Charm> charms(std::optional<int> first_stage) const;

    [[nodiscard]] const MarathonRun& run() const { return game_as<MarathonRun>(); }
    [[nodiscard]] const RunPosition& position() const { return run().position(); }
    [[nodiscard]] BoardInPlay board_in_play() const override;
    [[nodiscard]] bool is_sweeping() const { return sweep_ && !sweep_->is_done(); }
    [[nodiscard]] bool is_between_stages() const { return position().is_stage_over() && !run().is_over(); }
    /// Returns the points toward the target that the player has seen, so without a bonus still being counted.
    [[nodiscard]] int points_seen() const;
    /// Whether this run is new, and the one before it was left in the middle of play.
    [[nodiscard]] bool has_left_a_run() const;

    std::optional<Sweep> sweep_;
    ui::Tween points_;
    ui::Time popped_at_ = -std::chrono::hours(1);
    /// A press that was meant for the board must not take a boon that has only just appeared.
    ui::Time may_choose_at_{0};
    bool is_new_best_ = false;
};

}  // namespace fruitdrop

// A Marathon on the game screen.
#pragma once

#include "games/fruitdrop/marathon/marathon.hpp"
#include "games/fruitdrop/view/popping/popping_view.hpp"

namespace fruitdrop {

class MarathonView final : public PoppingView {
public:
    explicit MarathonView(GameScreen& screen) : PoppingView(screen) {}

private:
    bool handle_command(const ui::Command& command) override;
    void press_on_ending() override;
    void go_on() { screen_.play(MarathonRules::write_move({})); }

    void show(const Change& change) override;
    void show_ending(const Change& change) override;

    [[nodiscard]] BoardPlace place_in(ui::Rect area, const ui::Viewport& viewport) const override {
        return {fruit_grid(board_in_play(), area, viewport), room_for_any_board(area)};
    }
    [[nodiscard]] Panel panel() override;
    void add_buttons(Panel& panel);
    void add_figures(ScoreCard& card) const;
    [[nodiscard]] std::optional<Ending> ending() const override;

    [[nodiscard]] const MarathonRun& run() const { return game_as<MarathonRun>(); }
    [[nodiscard]] BoardInPlay board_in_play() const override { return present_stage(run()); }
    [[nodiscard]] bool is_between_stages() const {
        return run().position().is_stage_over() && !run().is_over();
    }
    /// Whether this run is new, and the one before it was left in the middle of play.
    [[nodiscard]] bool has_left_a_run() const;
};

}  // namespace fruitdrop

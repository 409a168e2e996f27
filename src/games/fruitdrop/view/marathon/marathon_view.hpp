// A Marathon on the game screen.
#pragma once

#include <algorithm>
#include <optional>

#include "games/fruitdrop/marathon/marathon.hpp"
#include "games/fruitdrop/view/board/playable_board.hpp"
#include "games/fruitdrop/view/cards/ending_card.hpp"
#include "shell/screen/game_screen.hpp"

namespace fruitdrop {

class MarathonView final : public BoardView {
public:
    using BoardView::BoardView;

private:
    bool handle_command(const ui::Command& command) override;
    void handle_pointer(const ui::Pointer& pointer, const ui::Viewport& viewport) override;
    void covered() override;
    void go_on() { screen_.play(MarathonRules::write_move({})); }

    void show(const Change& change) override;
    void show_ending(const Change& change) override;

    [[nodiscard]] GridLayout grid_in(ui::Rect area, const ui::Viewport& viewport) const override {
        return fruit_grid(stage(), area, viewport);
    }
    [[nodiscard]] ui::Rect room_in(ui::Rect area, const ui::Viewport& /*viewport*/) const override {
        return room_for_any_board(area);
    }
    void lay_out(const PlayLayout& layout, ui::Form& form, const ui::Viewport& viewport) override;
    Buttons tools() override;
    void adjust_buttons(Buttons& buttons) override;
    [[nodiscard]] bool has_own_ending() const override { return true; }

    void draw(ui::Painter& painter, const ui::Viewport& viewport) override;
    void draw_ending(ui::Painter& painter, const ui::Viewport& viewport) override {
        ending_card_.draw(painter, viewport, grid().card());
    }
    void draw_details(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card) override;
    void fill_in(ScoreCard& card, const ui::Palette& palette) const override;
    [[nodiscard]] std::string subtitle() const override;
    [[nodiscard]] ui::Time next_change() const override {
        return std::min({BoardView::next_change(), board_.next_change(), ending_card_.next_change()});
    }

    [[nodiscard]] const MarathonRun& run() const { return game_as<MarathonRun>(); }
    [[nodiscard]] BoardInPlay stage() const { return present_stage(run()); }
    [[nodiscard]] bool is_between_stages() const {
        return run().position().is_stage_over() && !run().is_over();
    }
    [[nodiscard]] Ending ending() const;
    /// This run is new, and the one before it was left in play.
    [[nodiscard]] bool has_left_a_run() const;

    PlayableBoard board_{context_, grid(),
                         [this](Cell cell) { return screen_.play(MarathonRules::write_move({cell})); }};
    TileArt count_art_;
    ui::Tween shown_score_{1.0 * run().count()};

    EndingCard ending_card_{context_};
};

}  // namespace fruitdrop

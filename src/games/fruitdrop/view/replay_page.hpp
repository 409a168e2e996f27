// Watches a finished game, which it never changes.
#pragma once

#include "games/fruitdrop/view/fruit_board.hpp"
#include "shell/screen/page.hpp"

namespace fruitdrop::app {

class ReplayPage final : public Page {
public:
    /// `how` says which daily board or puzzle another try counts for.
    ReplayPage(Shell& shell, Game game, store::Circumstances how);

    [[nodiscard]] ui::Time next_change() const override;

private:
    void arrange_body(ui::Rect body, const ui::Screen& screen) override;
    void draw_body(ui::Painter& painter, const ui::Screen& screen) override;

    [[nodiscard]] bool is_playing() const { return next_step_ != ui::kNever; }
    void play_or_pause();
    void step_forward();
    void step_back();
    void seek(int move);

    Game game_;
    store::Circumstances how_;
    int length_;
    ui::Time next_step_ = ui::kNever;
    BoardLayout layout_;
    ui::Rect score_card_;
    BoardView view_;
};

}  // namespace fruitdrop::app

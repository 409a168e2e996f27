// Watches a finished game, which it never changes.
#pragma once

#include "games/fruitdrop/view/fruit_board.hpp"
#include "shell/screen/page.hpp"

namespace fruitdrop {

class ReplayPage final : public Page {
public:
    /// `info` says which daily board or level another try counts for.
    ReplayPage(AppContext& context, FruitGame game, store::AttemptInfo info);

    void update() override;
    [[nodiscard]] ui::Time next_change() const override;

private:
    void lay_out_body(ui::Rect body, const ui::Screen& screen) override;
    void draw_body(ui::Painter& painter, const ui::Screen& screen) override;

    [[nodiscard]] bool is_playing() const { return next_step_ != ui::kNever; }
    void play_or_pause();
    void step(Change::Type way);
    void seek(int move);

    FruitGame game_;
    store::AttemptInfo info_;
    int length_;
    ui::Time next_step_ = ui::kNever;
    GridLayout layout_;
    ui::Rect score_card_;
    FruitBoard view_;
};

}  // namespace fruitdrop

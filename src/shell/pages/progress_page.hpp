// Shows the player's progress in the main game: results against par, the daily streak, and feats.
#pragma once

#include <vector>

#include "shell/art/streak_art.hpp"
#include "shell/screen/game_screen.hpp"
#include "shell/screen/page.hpp"
#include "store/progress_queries.hpp"

namespace fruitdrop {

class ProgressPage final : public Page {
public:
    explicit ProgressPage(AppContext& context) : Page(context, tr("Progress"), {1100, 640}) {}

    void update() override;

private:
    void lay_out_body(ui::Rect body, const ui::Viewport& viewport) override;
    void draw_body(ui::Painter& painter, const ui::Viewport& viewport) override;
    void draw_chart(ui::Painter& painter, const ui::Viewport& viewport) const;
    void draw_days(ui::Painter& painter, const ui::Viewport& viewport) const;
    void draw_feat(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card, const Feat& feat) const;

    std::vector<store::ResultAgainstPar> results_;
    store::DailyResults days_;
    std::vector<Feat> feats_;
    ui::Rect chart_card_;
    ui::Rect days_card_;
    ui::Rect feats_box_;
};

}  // namespace fruitdrop

// A game's rules of thumb, each with a picture.
#pragma once

#include <vector>

#include "shell/screen/game_entry.hpp"
#include "shell/screen/page.hpp"

namespace fruitdrop {

/// Makes the button that opens the page. `entry` must have a strategy.
ui::Button strategy_button(AppContext& context, const GameEntry& entry);

class StrategyPage final : public Page {
public:
    StrategyPage(AppContext& context, const GameEntry& entry)
        : Page(context, tr("Strategy"), {1100, 1000}), tips_(entry.strategy(context)) {}

private:
    void lay_out_body(ui::Rect body, const ui::Viewport& /*viewport*/) override { body_ = body; }
    void draw_body(ui::Painter& painter, const ui::Viewport& viewport) override;

    std::vector<PictureCard> tips_;
    ui::Rect body_;
};

}  // namespace fruitdrop

// The Free play page has a card for each preset, and a button that leads to the full options.
#pragma once

#include "shell/screen/game_screen.hpp"
#include "shell/screen/page.hpp"

namespace fruitdrop {

class PresetsPage final : public Page {
public:
    PresetsPage(AppContext& context, GameScreen& game);

private:
    void lay_out_body(ui::Rect body, const ui::Viewport& viewport) override;

    GameScreen& game_;
    Buttons cards_;
    Buttons further_cards_;
};

}  // namespace fruitdrop

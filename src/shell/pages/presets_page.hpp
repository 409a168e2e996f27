// Free play: a card for each preset, with the full options one step behind.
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
};

}  // namespace fruitdrop

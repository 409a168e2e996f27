// A card for each of the smaller games.
#pragma once

#include <vector>

#include "shell/screen/page.hpp"

namespace fruitdrop {

/// Lists every game but the main one and its modes.
std::vector<const GameEntry*> smaller_games(const AppContext& context);

class GamesPage final : public Page {
public:
    explicit GamesPage(AppContext& context);

private:
    void lay_out_body(ui::Rect body, const ui::Viewport& viewport) override;

    std::vector<ui::Button> cards_;
};

}  // namespace fruitdrop

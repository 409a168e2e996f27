// A card for each of the other games.
#pragma once

#include "shell/screen/page.hpp"

namespace fruitdrop {

class GamesPage final : public Page {
public:
    explicit GamesPage(AppContext& context);

private:
    void lay_out_body(ui::Rect body, const ui::Screen& screen) override;

    std::vector<ui::Button> cards_;
};

}  // namespace fruitdrop

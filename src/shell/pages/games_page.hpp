// A card for each of the other games.
#pragma once

#include "shell/screen/page.hpp"

namespace fruitdrop::app {

class MorePuzzlesPage final : public Page {
public:
    explicit MorePuzzlesPage(Shell& shell);

private:
    void arrange_body(ui::Rect body, const ui::Screen& screen) override;

    std::vector<ui::Button> cards_;
};

}  // namespace fruitdrop::app

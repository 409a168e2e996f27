#pragma once

#include <optional>

#include "games/fruitdrop/view/fruit_board.hpp"
#include "shell/screen/page.hpp"

namespace fruitdrop::app {

class SettingsPage final : public Page {
public:
    explicit SettingsPage(Shell& shell);

private:
    void arrange_body(ui::Rect body, const ui::Screen& screen) override;
    void draw_body(ui::Painter& painter, const ui::Screen& screen) override;

    Game sample_;
    std::optional<ui::Rect> preview_box_;
    BoardView preview_;
};

}  // namespace fruitdrop::app

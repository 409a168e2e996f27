#pragma once

#include "app/fruitdrop/board_view.hpp"
#include "app/page.hpp"

namespace fruitdrop::app {

class HelpPage final : public Page {
public:
    explicit HelpPage(Shell& shell);

private:
    void arrange_body(ui::Rect body, const ui::Screen& /*screen*/) override { body_ = body; }
    void draw_body(ui::Painter& painter, const ui::Screen& screen) override;
    void draw_steps(ui::Painter& painter, const ui::Screen& screen, ui::Rect area);

    ui::Rect body_;
    BoardView view_;
};

}  // namespace fruitdrop::app

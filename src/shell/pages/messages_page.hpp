#pragma once

#include "shell/screen/page.hpp"

namespace fruitdrop::app {

class MessagesPage final : public Page {
public:
    explicit MessagesPage(Shell& shell);

private:
    void arrange_body(ui::Rect body, const ui::Screen& /*screen*/) override { card_ = body; }
    void draw_body(ui::Painter& painter, const ui::Screen& screen) override;

    ui::Rect card_;
};

}  // namespace fruitdrop::app

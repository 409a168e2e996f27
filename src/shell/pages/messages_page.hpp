#pragma once

#include "shell/screen/page.hpp"

namespace fruitdrop {

class MessagesPage final : public Page {
public:
    explicit MessagesPage(AppContext& context);

private:
    void lay_out_body(ui::Rect body, const ui::Viewport& /*viewport*/) override { card_ = body; }
    void draw_body(ui::Painter& painter, const ui::Viewport& viewport) override;

    ui::Rect card_;
};

}  // namespace fruitdrop

#pragma once

#include "shell/screen/game_entry.hpp"
#include "shell/screen/page.hpp"

namespace fruitdrop {

class HelpPage final : public Page {
public:
    explicit HelpPage(AppContext& context);

private:
    void lay_out_body(ui::Rect body, const ui::Viewport& viewport) override;
    void draw_body(ui::Painter& painter, const ui::Viewport& viewport) override;
    [[nodiscard]] ui::Extent key_grid(const ui::Viewport& viewport) const;
    void draw_keys(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card) const;

    Help help_;
    ui::Rect body_;
};

}  // namespace fruitdrop

#pragma once

#include <optional>

#include "shell/art/tile_art.hpp"
#include "shell/screen/page.hpp"

namespace fruitdrop {

class SettingsPage final : public Page {
public:
    explicit SettingsPage(AppContext& context);

private:
    void lay_out_body(ui::Rect body, const ui::Viewport& viewport) override;
    void draw_body(ui::Painter& painter, const ui::Viewport& viewport) override;

    Board sample_;
    std::optional<ui::Rect> preview_box_;
    TileArt art_;
};

}  // namespace fruitdrop

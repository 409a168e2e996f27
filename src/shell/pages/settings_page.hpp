#pragma once

#include <optional>

#include "shell/art/tile_art.hpp"
#include "shell/screen/page.hpp"
#include "shell/screen/unlocks.hpp"

namespace fruitdrop {

class SettingsPage final : public Page {
public:
    explicit SettingsPage(AppContext& context);

    void update() override;
    /// The page shows the chosen backdrop, even in front of a level.
    [[nodiscard]] std::string place() const override { return context().usual_place(); }

private:
    void lay_out_body(ui::Rect body, const ui::Viewport& viewport) override;
    void draw_body(ui::Painter& painter, const ui::Viewport& viewport) override;
    [[nodiscard]] std::vector<ui::Widget> look_rows(const std::vector<Unlock>& unlocks) const;
    [[nodiscard]] std::vector<ui::Widget> sound_rows() const;
    [[nodiscard]] std::vector<ui::Widget> play_rows() const;

    std::string tab_ = "look";
    std::map<int, store::LevelStars> levels_;
    Board sample_;
    std::optional<ui::Rect> preview_box_;
    TileArt art_;
};

}  // namespace fruitdrop

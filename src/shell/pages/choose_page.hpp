// A game's options and preferences, and the seed of its next deal.
#pragma once

#include "shell/screen/game_screen.hpp"
#include "shell/screen/page.hpp"

namespace fruitdrop {

class ChoosePage final : public Page {
public:
    ChoosePage(AppContext& context, GameScreen& game);

    void handle(const ui::Input& input, const ui::Viewport& viewport) override;
    void update() override;

private:
    void lay_out_body(ui::Rect body, const ui::Viewport& viewport) override;
    void draw_body(ui::Painter& painter, const ui::Viewport& viewport) override;
    ui::Widget widget_for(const Option& option, const std::string& value,
                          const std::function<void(const std::string&)>& choose);

    GameScreen& game_;
    const GameEntry& entry_;
    Variant variant_;
    /// Holds the seed's digits as typed. If there are none, the deal gets a fresh seed.
    std::string seed_;
    ui::Picture preview_;
    std::optional<ui::Rect> preview_box_;
    ui::Rect note_box_;
};

}  // namespace fruitdrop

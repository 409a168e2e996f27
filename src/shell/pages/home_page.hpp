// The page from which every way to play is reached.
#pragma once

#include "shell/screen/game_screen.hpp"
#include "shell/screen/page.hpp"

namespace fruitdrop {

class HomePage final : public Page {
public:
    explicit HomePage(AppContext& context) : Page(context, "Fruit Drop", {1140, 1000}) {}

    void handle(const ui::Input& input, const ui::Viewport& viewport) override;
    void update() override;

private:
    void lay_out_body(ui::Rect body, const ui::Viewport& viewport) override;
    void draw_body(ui::Painter& painter, const ui::Viewport& viewport) override;
    void add_cards(ui::Rect area, const ui::Viewport& viewport);

    Buttons cards_;
    Date today_{};
    std::string language_;
    ui::Rect icon_box_;
};

}  // namespace fruitdrop
